use std::fmt;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// Two speakers' words with times and confidences, and [`RTTM`] for them.
pub const CTM: &str = "\
call 1 0.0 0.4 the 0.99
call 1 0.4 0.4 bridge 0.98
call 1 0.8 0.4 opens 0.97
call 1 1.2 0.4 in 0.99
call 1 1.6 0.4 march 0.96
call 1 5.0 0.4 the 0.91
call 1 5.4 0.4 bridge 0.62
call 1 5.8 0.4 tall 0.21
call 1 6.2 0.4 doubles 0.85
";
pub const RTTM: &str = "\
SPEAKER call 1 0.0 2.0 <NA> <NA> Ada <NA> <NA>
SPEAKER call 1 5.0 1.6 <NA> <NA> Ben <NA> <NA>
";

/// A path in the public data, which is kept outside the repository.
pub fn shared(path: &str) -> PathBuf {
    let beside = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared");
    std::env::var_os("EARMARK_SHARED").map_or_else(beside, PathBuf::from).join(path)
}

/// A temporary working folder.
pub struct Sandbox(TempDir);

/// What a command did. It displays as a transcript of the run, for snapshots.
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    /// A folder with these `(path, content)` files.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Self(TempDir::new().unwrap());
        for (name, content) in files {
            sandbox.write(name, content);
        }
        sandbox
    }

    /// A folder with the files of one of the workspace's fixtures.
    pub fn with_fixture(name: &str) -> Self {
        let sandbox = Self::with(&[]);
        let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures").join(name);
        for entry in fs::read_dir(fixture).unwrap().map(Result::unwrap) {
            fs::copy(entry.path(), sandbox.0.path().join(entry.file_name())).unwrap();
        }
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The paths of all files under `folder`, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let root = self.path(folder);
        let entries = walkdir::WalkDir::new(&root).sort_by_file_name().into_iter();
        let files = entries.map(Result::unwrap).filter(|entry| !entry.file_type().is_dir());
        files.map(|file| file.path().strip_prefix(&root).unwrap().display().to_string()).collect()
    }

    /// The program, with `arguments` split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_earmark"));
        command.current_dir(self.0.path()).args(arguments.split(' '));
        command.env_remove("COLUMNS").env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    pub fn run_with_stdin(&self, arguments: &str, stdin: &str) -> Run {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(stdin.as_bytes()).and_then(|()| file.rewind()).unwrap();
        Run::of(self.command(arguments).stdin(file))
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            code: output.status.code().expect("no signal ended it"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Standard output, of a run that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.code, 0, "{self}");
        self.stdout
    }

    /// Each line of standard output as JSON.
    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Standard output as one JSON value, of a run that must have succeeded.
    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.stdout)?;
        for line in self.stderr.lines().filter(|line| !line.is_empty()) {
            writeln!(f, "[stderr] {line}")?;
        }
        writeln!(f, "[exit {}]", self.code)
    }
}
