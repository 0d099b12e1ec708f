use anstyle::Style;
use earmark_transcript::is_cjk;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use crate::escape;

/// The styles of text reports. A report reads the same without them.
pub mod style {
    use anstyle::{AnsiColor, Style};

    /// Titles and headings.
    pub const HEADING: Style = Style::new().bold();
    /// Times, labels and remarks.
    pub const MUTED: Style = Style::new().dimmed();
    /// A speaker's name.
    pub const SPEAKER: Style = AnsiColor::Cyan.on_default();
    /// A word that may be misheard.
    pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
    /// A substituted word.
    pub const SUBSTITUTION: Style = AnsiColor::Yellow.on_default();
    /// A deleted word.
    pub const DELETION: Style = AnsiColor::Red.on_default();
    /// An inserted word.
    pub const INSERTION: Style = AnsiColor::Blue.on_default();
}

/// Where a text report will be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terminal {
    /// The columns to wrap at.
    pub width: usize,
    /// Whether to use colours and other styles.
    pub color: bool,
}

/// A file or a pipe: 100 columns without colour.
impl Default for Terminal {
    fn default() -> Self {
        Self { width: 100, color: false }
    }
}

impl Terminal {
    /// `text`, escaped, and in `style` if there is colour.
    pub fn paint(self, style: Style, text: &str) -> String {
        let text = escape::terminal(text);
        if self.color { format!("{style}{text}{style:#}") } else { text.into_owned() }
    }

    /// Wraps `painted` text into whole lines. The first begins with `lead`, and the others are
    /// indented as far.
    pub fn wrap(self, lead: &str, painted: &str) -> String {
        let indent = " ".repeat(textwrap::core::display_width(lead));
        // Only Chinese and Japanese use Unicode's rules, which would also break `and/or`.
        let separator = match painted.contains(is_cjk) {
            true => WordSeparator::UnicodeBreakProperties,
            false => WordSeparator::AsciiSpace,
        };
        let options = Options::new(self.width.max(indent.len() + 10))
            .initial_indent(lead)
            .subsequent_indent(&indent)
            .word_separator(separator)
            .word_splitter(WordSplitter::NoHyphenation)
            .wrap_algorithm(WrapAlgorithm::FirstFit);
        textwrap::fill(painted, options) + "\n"
    }
}
