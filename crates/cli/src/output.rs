//! `--format` and `-o`: what a command writes, and where.

mod file;
mod report;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::ColorChoice;
use anyhow::{Context, Result};
use clap::ValueEnum;
use earmark_report::Terminal;

pub use self::file::{Protected, write_file};
pub use self::report::ReportFormat;
use crate::message::Usage;

/// A file with one of these extensions is expected to hold that format, so text will not do.
const TELLING_EXTENSIONS: [&str; 14] = [
    "csv", "ctm", "docx", "htm", "html", "markdown", "md", "pdf", "rttm", "srt", "stm", "svg",
    "tsv", "vtt",
];

/// The output options, over a command's own formats. A format's name and its aliases are the
/// extensions that choose it.
#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs<F: ValueEnum + Send + Sync + 'static> {
    /// What to write [default: by the extension of -o, else text]
    #[arg(short, long, value_enum, ignore_case = true)]
    format: Option<F>,

    /// Write here instead of to standard output
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,
}

/// Validated output options.
pub struct Output<F> {
    pub format: F,
    /// `None` is standard output.
    pub path: Option<PathBuf>,
}

impl<F: ValueEnum + Default + Send + Sync> OutputArgs<F> {
    pub fn validate(self) -> Result<Output<F>, Usage> {
        let path = self.output.filter(|path| path != Path::new("-"));
        let file = path.as_deref().filter(|path| !is_folder(path));
        let extension = file.and_then(|file| Some(file.extension()?.to_str()?.to_lowercase()));
        let format = match (self.format, extension) {
            (Some(format), _) => format,
            (None, None) => F::default(),
            (None, Some(extension)) => match F::from_str(&extension, true) {
                Ok(format) => format,
                Err(_) if TELLING_EXTENSIONS.contains(&extension.as_str()) => {
                    return Err(Usage(format!(
                        "this command does not write .{extension} files; see --help for --format"
                    )));
                }
                Err(_) => F::default(),
            },
        };
        Ok(Output { format, path })
    }
}

impl<F> Output<F> {
    /// How text should look where it is going.
    pub fn terminal(&self) -> Terminal {
        let on_terminal = self.path.is_none() && io::stdout().is_terminal();
        let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let measured = || terminal_size::terminal_size().filter(|_| on_terminal);
        let width = asked.or_else(|| measured().map(|(width, _)| usize::from(width.0)));
        Terminal {
            width: width.filter(|&width| width > 0).unwrap_or(Terminal::default().width),
            color: on_terminal && anstream::stdout().current_choice() != ColorChoice::Never,
        }
    }

    /// Writes what `render` gives, unless that would overwrite one of the `inputs`.
    pub fn write(
        &self,
        inputs: impl IntoIterator<Item: AsRef<Path>>,
        render: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        match &self.path {
            Some(path) => write_file(path, &mut Protected::inputs(inputs), render),
            None => buffered(io::stdout().lock(), render).context("standard output"),
        }
    }
}

/// Whether `path` is a folder, or is spelled as one.
pub fn is_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

fn buffered(
    out: impl Write,
    render: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    render(&mut out)?;
    out.flush()
}
