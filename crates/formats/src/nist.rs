//! The formats of NIST's scoring toolkit.

pub(crate) mod ctm;
pub(crate) mod rttm;
pub(crate) mod stm;
mod tokens;
pub(crate) mod trn;

use earmark_transcript::{Transcript, Turn, ends_sentence};

use crate::lines::{SAMPLE_LINES, fields};
use crate::records::{mostly, uncommented};

/// Whether a line with numbers in the right places may be a record, unlike `call me 555 1234 now`.
fn is_convincing(line: &str, channel: &str, time: &str) -> bool {
    let only_digits = line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ');
    is_channel(channel) && !only_digits || has_point(time, &['.', ',', '*'])
}

fn is_channel(field: &str) -> bool {
    let is_code = field.contains(|c: char| c.is_ascii_digit());
    (field.len() == 1 || is_code) && field.contains(char::is_alphanumeric)
}

fn has_point(time: &str, points: &[char]) -> bool {
    time.trim_end_matches(['.', ',']).contains(points)
}

/// Whether `text` is mostly records that `fit`, with a time in the field at `time`. A sentence may
/// have two numbers there too, so the records must agree on a channel, or be beyond doubt.
fn has_records(text: &str, fits: fn(&str) -> bool, time: usize) -> bool {
    let sample: Vec<_> = uncommented(text, fits).take(SAMPLE_LINES).collect();
    let records: Vec<_> =
        sample.iter().filter(|line| fits(line.text)).map(|line| fields::<6>(line.text)).collect();
    let agree = records.iter().skip(1).any(|other| other[1] == records[0][1]) || records.len() > 3;
    let is_certain = |record: &[&str; 6]| {
        let [name, channel, ..] = *record;
        let times = [record[time], record[time + 1]];
        let is_usual = matches!(channel, "1" | "2" | "A" | "B" | "0")
            || channel == "a" && name.contains(char::is_numeric);
        let are_decimal =
            ['.', ','].iter().any(|point| times.iter().all(|it| has_point(it, &[*point, '*'])));
        are_decimal
            && (is_channel(channel)
                || times[0] != times[1] && !name.starts_with(char::is_uppercase))
            || is_usual
                && (name.contains(char::is_numeric)
                    || !sample.iter().any(|line| {
                        line.text.contains(char::is_uppercase) && ends_sentence(line.text)
                    }))
    };
    (agree || records.iter().any(is_certain)) && mostly(text, fits)
}

fn recording(name: &str, turns: Vec<Turn>) -> Transcript {
    Transcript { recording: Some(name.into()), ..Transcript::new(turns) }
}
