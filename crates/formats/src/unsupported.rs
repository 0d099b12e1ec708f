//! Text that is not prose, and that no reader knows. Read as prose, its tags, cells and times would
//! be counted as words.

use crate::Error;
use crate::lines::{SAMPLE_LINES, filled_lines, is_number};
use crate::notice::Notices;
use crate::text::rows;

const AS_TEXT: &str = "save it as plain text";
const AS_SUBTITLES: &str = "save it as SRT, WebVTT or plain text";
const MARKUP: &str = "HTML or XML";

/// How files begin, what they are, and what to do about it.
const SIGNATURES: [(&str, &str, &str); 10] = [
    ("<?xml", MARKUP, AS_TEXT),
    ("<!doctype", MARKUP, AS_TEXT),
    ("<html", MARKUP, AS_TEXT),
    ("<tt ", "TTML subtitles", AS_SUBTITLES),
    ("<sami>", "SAMI subtitles", AS_SUBTITLES),
    ("{\\rtf", "RTF", AS_TEXT),
    ("[Script Info]", "SubStation Alpha subtitles", AS_SUBTITLES),
    ("Scenarist_SCC", "Scenarist captions", AS_SUBTITLES),
    ("File type = \"ooTextFile", "a Praat TextGrid", AS_SUBTITLES),
    ("@UTF8", "a CHAT transcript", AS_SUBTITLES),
];

pub(crate) fn check_signature(text: &str) -> Result<(), Error> {
    let text = text.trim_start();
    let starts_with =
        |sign: &str| text.get(..sign.len()).is_some_and(|it| it.eq_ignore_ascii_case(sign));
    match SIGNATURES.iter().find(|(sign, ..)| starts_with(sign)) {
        Some(&(_, found, advice)) => Err(Error::Unsupported { found, advice }),
        None => Ok(()),
    }
}

/// Judges by the share of the first lines that have some form, so that one odd line changes nothing.
pub(crate) fn check_lines(text: &str) -> Result<(), Error> {
    let rows = rows::read(filled_lines(text).take(SAMPLE_LINES).collect(), &mut Notices::default());
    let lines: Vec<_> = rows.iter().map(|row| head(row.line.text)).collect();
    // What is left without the times and speakers that plain text may have.
    let speech: Vec<_> = rows.iter().map(|row| head(row.text)).collect();
    let count = |lines: &[&str], test: fn(&str) -> bool| lines.iter().filter(|it| test(it)).count();
    let is_common = |count: usize, one_in: usize| count > 1 && one_in * count >= lines.len();

    let tagged = count(&lines, |line| line.starts_with('<'));
    let (found, advice) =
        if 3 * tagged >= lines.len() && count(&lines, has_element) > 0 && tagged > 0 {
            (MARKUP, AS_TEXT)
        } else if is_table(&speech) {
            let advice = "give it a header with `text` and, say, `id`, `start`, `end` or `speaker`";
            ("a table of unknown columns", advice)
        } else if is_common(count(&speech, has_timing), 4) {
            ("lines with times in an unknown layout", AS_SUBTITLES)
        } else if is_common(count(&lines, is_setting), 3)
            || lines.iter().any(|it| is_repr(it)) && lines.len() == 1
        {
            ("keys and values, as in YAML or a program's printout", "save it as JSON or plain text")
        } else {
            return Ok(());
        };
    Err(Error::Unsupported { found, advice })
}

/// Enough of a line to show its form.
fn head(line: &str) -> &str {
    &line[..line.floor_char_boundary(2000)]
}

/// An end tag or an attribute, which `<unk>` and `<laugh>` lack.
fn has_element(line: &str) -> bool {
    line.contains("</") || line.contains("/>") || line.starts_with('<') && line.contains("=\"")
}

fn is_table(lines: &[&str]) -> bool {
    let is_mostly = |test: &dyn Fn(&str) -> bool| {
        let count = lines.iter().filter(|line| test(line)).count();
        count > 1 && 10 * count >= 6 * lines.len()
    };
    let has_tabs = |line: &str| line.contains('\t');
    // Prose has a space after the mark, or digits on both sides as in `1,000`.
    let has_cells = |line: &str, mark: char| {
        let mut cells = line.split(mark).skip(1);
        cells.any(|cell| cell.strip_prefix('"').unwrap_or(cell).starts_with(char::is_alphabetic))
    };
    let has_code = |line: &str, mark: char| {
        let is_code = |cell: &str| {
            cell.is_ascii() && !cell.contains(' ') && cell.contains(|c: char| c.is_ascii_digit())
        };
        line.split(mark).take(3).any(is_code) || line.contains(&format!("{mark}\""))
    };
    let has_header = |mark: char| {
        let is_name = |cell: &str| {
            !cell.is_empty() && cell.bytes().all(|b| b.is_ascii_alphabetic() || b == b'_')
        };
        lines.first().is_some_and(|line| line.split(mark).all(is_name))
    };
    let has_numbers =
        |line: &str| line.split([',', ';']).filter(|cell| is_number(cell)).count() > 2;
    // Tabs that stand for all the spaces part words, and not cells.
    is_mostly(&has_tabs) && lines.iter().any(|line| has_tabs(line) && line.contains(' '))
        || is_mostly(&|line| line.contains('|'))
        || is_mostly(&has_numbers)
        || [',', ';'].into_iter().any(|mark| {
            let has_header = has_header(mark);
            is_mostly(&|line| has_cells(line, mark) && (has_header || has_code(line, mark)))
        })
}

/// Whether a line has two times side by side near its start, as in `0.0 2.5`, `{0}{25}` or
/// `Ada [0:01.5 / 0:03]`, or opens with a timecode that counts frames.
fn has_timing(line: &str) -> bool {
    let parts = line.split(|c: char| !c.is_alphanumeric() && !matches!(c, '.' | ':' | ';' | '\''));
    let parts: Vec<_> = parts
        .map(|part| part.trim_matches([':', '.']))
        .filter(|part| !part.is_empty())
        .take(5)
        .collect();
    let is_digits = |part: &str| {
        let digits = part.strip_suffix("ms").or(part.strip_suffix('s')).unwrap_or(part);
        !digits.is_empty() && digits.bytes().all(|b| matches!(b, b'0'..=b';' | b'.'))
    };
    let is_time =
        |part: &str| is_digits(part) && (part.contains('.') || part.matches(':').count() > 1);
    let has_frames = |part: &str| is_digits(part) && part.matches([':', ';']).count() > 2;
    let opens_with_counts = || match parts[..] {
        [a, b, word, ..] if !is_digits(word) && !line.contains(&format!("{a},{b}")) => {
            let counts = a.parse::<u64>().ok().zip(b.parse::<u64>().ok());
            counts.is_some_and(|(start, end)| start < end && end > 20)
                && (line.starts_with('{') || !line.contains(&format!("{a}-{b}")))
        }
        _ => false,
    };
    parts.array_windows().any(|&[a, b]| is_time(a) && is_time(b))
        || parts
            .first()
            .is_some_and(|first| has_frames(first) || is_time(first) && first.contains(':'))
        || opens_with_counts()
}

/// `xmin = 0`, `- start: 1.5`, or a Python object as it prints.
fn is_setting(line: &str) -> bool {
    let is_key = |key: &str| {
        let key = key.trim_start_matches("- ").trim_matches([' ', '"']);
        key.len() > 1 && key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
    };
    let is_value = |value: &str| {
        is_number(value.trim_matches([' ', ','])) || value.trim_start().starts_with('"')
    };
    let is_entry = |mark| {
        line.split_once(mark).is_some_and(|(key, value)| {
            is_key(key)
                && (is_number(value.trim_matches([' ', ','])) || mark == '=' && is_value(value))
        })
    };
    is_entry('=') || is_entry(':') || is_repr(line)
}

fn is_repr(line: &str) -> bool {
    ["start=", "text="].iter().all(|key| line.contains(key)) || line.contains("'text': ")
}
