//! Formats with one record to a line: which lines are records, comments or a title.

use crate::lines::{Line, SAMPLE_LINES, fields, filled_lines, is_number};
use crate::notice::Notices;
use crate::title::{self, TITLE_LINES, is_short};

/// Whether a line is a format's record.
type Fits = fn(&str) -> bool;

/// The lines of a format with one record to a line, without blanks, comments or a title.
pub(crate) fn records<'a>(
    text: &'a str,
    fits: Fits,
    notices: &mut Notices,
) -> impl Iterator<Item = Line<'a>> + use<'a> {
    let mut lines = uncommented(text, fits);
    let title = title_len(lines.clone(), fits);
    title::report(lines.by_ref().take(title), notices);
    lines
}

/// Whether most of the first records fit, so that a broken one is reported and not read as prose.
pub(crate) fn mostly(text: &str, fits: Fits) -> bool {
    let sample: Vec<_> = uncommented(text, fits).take(SAMPLE_LINES).collect();
    let title = title_len(sample.iter().copied(), fits);
    let fitting = sample.iter().filter(|line| fits(line.text)).count();
    // Below a title, it takes several records, or times, to rule out prose.
    let is_timed = || sample[title..].iter().all(|line| has_times(line.text));
    fitting > 0
        && 2 * fitting >= sample.len() - title
        && (title == 0 || fitting >= title.max(2) || is_timed())
}

pub(crate) fn uncommented(text: &str, fits: Fits) -> impl Iterator<Item = Line<'_>> + Clone {
    let is_comment =
        move |text: &str| text.starts_with(";;") || text.starts_with('#') && !fits(text);
    filled_lines(text).filter(move |line| !is_comment(line.text))
}

fn title_len<'a>(lines: impl Iterator<Item = Line<'a>> + Clone, fits: Fits) -> usize {
    let mut head = lines.clone().take(TITLE_LINES + 1).enumerate();
    let Some((len, first)) = head.find(|(_, line)| fits(line.text)) else { return 0 };
    // A line with times, or the first record's name or channel, is a broken record to be reported.
    let [name, channel] = fields(first.text);
    let apart = lines.clone().take(len).last().is_some_and(|last| last.is_apart(first));
    let is_title = |line: &Line| {
        let [its_name, its_channel] = fields(line.text);
        its_name != name
            && (its_channel != channel || channel.len() > 1 || apart)
            && is_short(line.text)
            && !has_times(line.text)
    };
    lines.take(len).take_while(is_title).count()
}

fn has_times(line: &str) -> bool {
    let is_time = |field: &&str| field.trim_end_matches(['.', ',']).contains(['.', ',']);
    line.split_ascii_whitespace().filter(is_time).filter(|field| is_number(field)).nth(1).is_some()
}
