//! What Otter, Teams and Google Meet write round a transcript. Each is known by its own wording, and
//! nothing is taken from a file that lacks it.

use earmark_transcript::ends_sentence;

use super::clock::clock;
use super::row::{Form, Row};
use crate::lines::Line;
use crate::notice::{NoticeKind, Notices};

/// The most lines in a header.
const HEADER_LINES: usize = 12;
const OTTER_HEADINGS: [&str; 2] = ["SUMMARY KEYWORDS", "SPEAKERS"];
const OTTER_FOOTER: &str = "Transcribed by https://otter.ai";
const MEET_DISCLAIMER: &str =
    "This editable transcript was computer generated and might contain errors.";
const TEAMS_EVENTS: [&str; 2] = ["started transcription", "stopped transcription"];

pub(super) fn remove_boilerplate(lines: &mut Vec<Line>, notices: &mut Notices) {
    let head = &lines[..lines.len().min(HEADER_LINES + 1)];
    let first_turn = head.iter().position(|&line| {
        let row = Row::new(line, false);
        // A date and time, such as `Tue, Nov 03, 2026 10:00AM • 45:12`, may look like a header.
        row.is_header() && row.label.is_some_and(|it| !it.name.contains(", 20"))
    });
    let header = &head[..first_turn.unwrap_or(0)];
    let is_wide = first_turn.is_some_and(|at| Row::new(head[at], false).form == Form::Header);
    let headings = header.iter().filter(|line| OTTER_HEADINGS.contains(&line.text)).count();
    let is_otter = headings + usize::from(is_wide) > 1;
    let is_teams = header.iter().any(|line| is_teams_header(bare(line.text)));
    let len = if is_otter || is_teams { header.len() } else { meet_header(lines) };

    // In other languages, Teams' last line still begins with the name that its header's last line has.
    let footer = lines.last().filter(|last| {
        let shared = |first: &Line| {
            first.text.split(' ').zip(last.text.split(' ')).take_while(|(a, b)| a == b).count()
        };
        is_teams
            && !ends_sentence(last.text)
            && header.len() > 2
            && header.last().is_some_and(|it| shared(it) > 1)
            && !Row::new(**last, false).is_marked()
    });
    let footer = footer.map(|line| line.number);
    let has_headers = first_turn.is_some();
    let mut at = 0;
    lines.retain(|line| {
        at += 1;
        let text = bare(line.text);
        let is_boilerplate = at <= len
            || footer == Some(line.number)
            || text == OTTER_FOOTER
            || is_meet_footer(text)
            || has_headers && is_teams_event(text);
        if is_boilerplate {
            notices.count(
                NoticeKind::Skipped,
                Some(line.number),
                "skipped as a header or footer",
                line.text,
            );
        }
        !is_boilerplate
    });
}

/// A line without the marks that Markdown adds.
fn bare(line: &str) -> &str {
    line.trim_matches(['#', '*', '_', ' '])
}

/// The recording's name, `Sync-20261103_100000-Meeting Recording`; its length, `1h 12m 4s`; or an event.
fn is_teams_header(line: &str) -> bool {
    let is_count = |text: &str, len| text.len() <= len && text.parse::<u32>().is_ok();
    let is_date = |part: &str| {
        let parts = part.trim_end_matches("UTC").split_once('_');
        parts.is_some_and(|(day, time)| day.len() == 8 && is_count(day, 8) && is_count(time, 6))
    };
    let is_length = line
        .split(' ')
        .all(|it| it.strip_suffix(['h', 'm', 's']).is_some_and(|it| is_count(it, 2)));
    line.split('-').any(is_date)
        || line.ends_with("-Meeting Recording")
        || is_length
        || is_teams_event(line)
}

fn is_teams_event(line: &str) -> bool {
    let name = TEAMS_EVENTS.iter().find_map(|event| line.strip_suffix(event));
    // Teams ends what people say with a full stop.
    name.is_some_and(|name| !name.contains(['.', '?', ':']) || name.split(' ').count() < 6)
        && !["I ", "We ", "we "].iter().any(|it| line.starts_with(it))
}

/// How many lines are Google Meet's title, with the date above it or the attendees below.
fn meet_header(lines: &[Line]) -> usize {
    let texts: Vec<_> = lines.iter().take(HEADER_LINES).map(|line| bare(line.text)).collect();
    let is_title =
        |text: &&str| ["- Transcript", "– Transcript"].iter().any(|it| text.ends_with(it));
    let above = texts.iter().take(4).take_while(|text| !ends_sentence(text));
    let Some(title) = above.copied().position(|text| is_title(&text)) else { return 0 };
    let has_footer = lines.iter().rev().take(4).any(|line| is_meet_footer(bare(line.text)));
    match texts[title + 1..] {
        ["Attendees", _, "Transcript", ..] => title + 4,
        [next, ..] if has_footer || clock(next).is_some() => title + 1,
        _ => 0,
    }
}

fn is_meet_footer(line: &str) -> bool {
    let ended = ["Transcription", "Meeting", "Session"]
        .iter()
        .find_map(|it| line.strip_prefix(it)?.strip_prefix(" ended after "));
    let is_length = |time: &str| time.matches(':').count() == 2 && clock(time).is_some();
    ended.is_some_and(|rest| is_length(rest.trim_end_matches([' ', '👋'])))
        || line.starts_with(MEET_DISCLAIMER) && line.len() < 2 * MEET_DISCLAIMER.len()
}
