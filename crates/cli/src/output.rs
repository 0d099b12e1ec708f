//! `--format` and `-o`: what a command writes, and where.

mod draft;
mod file;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::ColorChoice;
use anyhow::{Context, Result, bail};
use earmark::{Error, Input, Named, RenderOptions, Report, ReportFormat, Terminal};

use self::file::is_stream;
pub use self::file::{Protected, write_file};
use crate::{message, names};

pub const FORCE: &str = "--force replaces it";

/// A file with one of these extensions is expected to hold that format, so text will not do.
const TELLING_EXTENSIONS: [&str; 14] = [
    "csv", "ctm", "docx", "htm", "html", "markdown", "md", "pdf", "rttm", "srt", "stm", "svg",
    "tsv", "vtt",
];

/// What a command writes, and so which formats it offers.
pub trait Formats {
    /// A format's name and its aliases are the extensions that choose it.
    type Format: Named + Copy + Send + Sync + 'static;

    const DEFAULT: Self::Format;

    fn offers(format: &Self::Format) -> bool;

    /// Whether the file that `-o` names is one to keep, unless `--force` is given.
    fn spares(file: &Input) -> bool;
}

impl<R: Report> Formats for R {
    type Format = ReportFormat;

    const DEFAULT: ReportFormat = ReportFormat::Text;

    fn offers(format: &ReportFormat) -> bool {
        R::FORMATS.contains(format)
    }

    fn spares(file: &Input) -> bool {
        file.is_source_material()
    }
}

/// The output options of a command that writes a `W`.
#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs<W: Formats> {
    /// What to write [default: by the extension of -o, else text]
    #[arg(short, long, ignore_case = true, value_parser = names::those(W::offers))]
    format: Option<W::Format>,

    /// Write here instead of to standard output
    #[arg(short, long, value_name = "PATH")]
    output: Option<PathBuf>,

    /// Replace a transcript, or another file that earmark may not have written
    #[arg(long)]
    force: bool,
}

/// Validated output options.
pub struct Output<F> {
    pub format: F,
    /// `None` is standard output.
    pub path: Option<PathBuf>,
    pub force: bool,
    /// Whether `path` holds a transcript that must stay, as after `-o *.json`.
    is_taken: bool,
}

impl<W: Formats> OutputArgs<W> {
    pub fn validate(self) -> earmark::Result<Output<W::Format>> {
        let path = self.output.filter(|path| path != Path::new("-"));
        let file = path.as_deref().filter(|path| !is_folder(path));
        let extension = file.and_then(|file| Some(file.extension()?.to_str()?.to_lowercase()));
        let format = match (self.format, extension) {
            (Some(format), _) => format,
            (None, None) => W::DEFAULT,
            (None, Some(extension)) => match extension.parse().ok().filter(W::offers) {
                Some(format) => format,
                None if TELLING_EXTENSIONS.contains(&extension.as_str()) => {
                    return Err(Error::usage(format!(
                        "this command does not write .{extension} files; see --help for --format"
                    )));
                }
                None => W::DEFAULT,
            },
        };
        let is_taken =
            !self.force && file.is_some_and(|file| !is_stream(file) && W::spares(&file.into()));
        Ok(Output { format, path, force: self.force, is_taken })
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

    /// Writes what `render` gives, unless that would overwrite one of the `inputs` or a transcript.
    pub fn write(
        &self,
        inputs: impl IntoIterator<Item: AsRef<Path>>,
        render: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        match &self.path {
            Some(path) => {
                let mut protected = Protected::inputs(inputs);
                if self.is_taken && protected.role(path).is_none() {
                    let name = path.display();
                    bail!(
                        "{name}: not written, because it holds a transcript or a recording; {FORCE}"
                    );
                }
                write_file(path, &mut protected, render)
            }
            None => buffered(io::stdout().lock(), render).context("standard output"),
        }
    }
}

impl Output<ReportFormat> {
    /// How to render a result for where it is going.
    pub fn render_options(&self) -> RenderOptions {
        let mut options = RenderOptions::from(self.format);
        options.terminal = self.terminal();
        options.saved_as = self.path.clone();
        options
    }

    /// Prints the notices of `report` and writes it, unless that would overwrite an input.
    pub fn write_report(&self, report: &impl Report, inputs: &[Input]) -> Result<()> {
        message::notices(report.notices());
        let inputs = inputs.iter().filter_map(Input::on_disk);
        self.write(inputs, |out| Ok(report.write(out, &self.render_options())?))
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
