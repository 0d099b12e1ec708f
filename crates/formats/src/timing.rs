//! Checks a file's times against what speech can be: its pace, and words inside their segment.

use earmark_transcript::{Time, Transcript, Turn};

use crate::Error;
use crate::notice::{NoticeKind, Notices};

/// Seconds for each word. Real speech is near 0.4, and a recognizer that hears one word in each
/// 30-second window is at 30. Milliseconds that are taken for seconds give 100 or more.
const SLOW: f64 = 20.0;
const TOO_SLOW: f64 = 100.0;
const FAST: f64 = 0.02;
const TOO_FAST: f64 = 0.004;
/// How many turns show a file's pace.
const SAMPLE_TURNS: usize = 2000;
/// How far, in seconds, words may stick out of their segment without being in the wrong place.
const OVERHANG: f64 = 0.5;

/// What is known of the unit in which a file's times were read.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TimeUnit {
    /// The file shows it, as in `0:01:30`.
    Certain,
    /// The format prescribes seconds.
    Seconds,
    /// The format prescribes milliseconds.
    Milliseconds,
    /// They were read as seconds, but some programs write this layout in milliseconds.
    Open,
}

/// Changes between seconds and milliseconds if the pace demands it, and refuses other units.
pub(crate) fn check_unit(
    transcripts: &mut [Transcript],
    unit: TimeUnit,
    notices: &mut Notices,
) -> Result<(), Error> {
    // A reference may give a whole recording one segment with a made-up end, such as 0 to 9999.
    let is_evidence = |one: &&Transcript| {
        let starts = one.turns.iter().flat_map(|turn| {
            turn.words.iter().filter_map(|word| word.start).skip(1).chain(turn.start)
        });
        matches!(unit, TimeUnit::Open | TimeUnit::Milliseconds)
            || starts.filter(|start| start.seconds() > 0.0).nth(1).is_some()
    };
    let sample = transcripts.iter().filter(is_evidence).flat_map(|one| paces(&one.turns));
    let mut paces: Vec<_> = sample.take(SAMPLE_TURNS).collect();
    let Some(middle) = paces.len().checked_sub(1).map(|last| last / 2) else { return Ok(()) };
    let pace = *paces.select_nth_unstable_by(middle, f64::total_cmp).1;

    let change = match unit {
        TimeUnit::Certain => None,
        TimeUnit::Milliseconds if pace < FAST => Some((1e3, "seconds")),
        TimeUnit::Seconds | TimeUnit::Open if pace >= TOO_SLOW => Some((1e-3, "milliseconds")),
        _ => None,
    };
    if let Some((factor, name)) = change.filter(|(by, _)| (TOO_FAST..SLOW).contains(&(pace * by))) {
        let message = format!("read the times as {name}, since otherwise {}", describe(pace));
        notices.say(NoticeKind::Guessed, None, message);
        for turn in transcripts.iter_mut().flat_map(|one| &mut one.turns) {
            map_words(turn, |seconds| seconds * factor);
            map(&mut turn.start, |seconds| seconds * factor);
            map(&mut turn.end, |seconds| seconds * factor);
        }
        return Ok(());
    }
    // Hundredths of a second, or frames, are whole numbers.
    let turns = || transcripts.iter().flat_map(|one| &one.turns);
    let is_counted = || turns().filter_map(|turn| turn.end).all(|end| end.seconds().fract() == 0.0);
    let is_absurd = !(TOO_FAST..TOO_SLOW).contains(&pace)
        || pace >= SLOW && unit == TimeUnit::Open && paces.len() > 1 && is_counted();
    match unit {
        _ if !is_absurd => {}
        TimeUnit::Certain => notices.say(
            NoticeKind::Guessed,
            None,
            format!("kept the times, though {}", describe(pace)),
        ),
        _ => return Err(Error::Pace(pace)),
    }
    Ok(())
}

pub(crate) fn describe(pace: f64) -> String {
    if pace > 1.0 {
        format!("a word would take {pace:.0} seconds")
    } else {
        format!("a second would hold {:.0} words", 1.0 / pace)
    }
}

/// The seconds for each word, in each turn that shows them.
fn paces(turns: &[Turn]) -> impl Iterator<Item = f64> {
    let paces = turns.iter().enumerate().filter_map(|(at, turn)| {
        let (first, last) = (turn.words.first()?, turn.words.last()?);
        let start = first.start.or(turn.start)?;
        let end = last.end.or(turn.end).or_else(|| turns.get(at + 1)?.start)?;
        Some((end.seconds() - start.seconds()) / turn.words.len() as f64)
    });
    paces.filter(|&pace| pace > 0.0)
}

/// Makes each turn hold its words. Words that lie outside it altogether are moved in, and otherwise
/// it is widened. With `trust_segments`, any that are more than a little outside are moved: after
/// cutting out silence, whisper.cpp corrects its segments' times but not its tokens'.
pub(crate) fn fit_words(
    transcripts: &mut [Transcript],
    trust_segments: bool,
    notices: &mut Notices,
) {
    for turn in transcripts.iter_mut().flat_map(|one| &mut one.turns) {
        let (Some(start), Some(end)) = (turn.start, turn.end) else { continue };
        let Some((first, last)) = word_span(turn).filter(|span| span.0 < start || span.1 > end)
        else {
            continue;
        };
        let [from, to, early, late] = [start, end, first, last].map(Time::seconds);
        let is_apart = late < from - OVERHANG || early > to + OVERHANG;
        let is_off = early < from - OVERHANG || late > to + OVERHANG;
        if from < to && (is_apart || trust_segments && is_off) {
            let scale = ((to - from) / (late - early)).min(1.0);
            map_words(turn, |seconds| (from + (seconds - early) * scale).min(to));
            let what = "moved words whose times lay outside their segment";
            notices.count(NoticeKind::Repaired, None, what, &turn.text());
        } else {
            (turn.start, turn.end) = (Some(start.min(first)), Some(end.max(last)));
        }
    }
}

fn word_span(turn: &Turn) -> Option<(Time, Time)> {
    let spans = turn.words.iter().filter_map(|word| Some((word.start?, word.end.or(word.start)?)));
    spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

fn map_words(turn: &mut Turn, change: impl Fn(f64) -> f64) {
    for word in &mut turn.words {
        map(&mut word.start, &change);
        map(&mut word.end, &change);
    }
}

fn map(time: &mut Option<Time>, change: impl Fn(f64) -> f64) {
    *time = time.and_then(|time| Time::new(change(time.seconds())).ok());
}
