//! Subtitles that show the same words in several cues. Two cues may also happen to say the same, so
//! repeats are removed only where the whole file has the habit.

use earmark_transcript::Time;

use super::cues::Cue;
use super::markup::{Lines, Run};
use crate::notice::{NoticeKind, Notices};

/// YouTube holds each finished line in a cue of its own, for 0.01 seconds after the line's cue.
const HOLDING_SECONDS: f64 = 0.05;
/// Roll-up captions show no more lines than this.
const MOST_ROLLED: usize = 4;
/// Fewer cues than this may extend the one before by chance.
pub(crate) const LEAST_GROWN: usize = 3;

/// Leaves each word in the first cue that shows it.
pub(super) fn remove(cues: &mut [Cue], texts: &mut [Lines], notices: &mut Notices) {
    // Each gives the cues that it changed.
    type Way = fn(&mut [Cue], &mut [Lines]) -> Vec<usize>;
    let ways: [Way; _] = [join_highlights, unroll, join_growing];
    let changed = ways.into_iter().map(|way| way(cues, texts)).find(|it| !it.is_empty());
    for cue in changed.into_iter().flatten().map(|at| &cues[at]) {
        let what = "skipped what a cue repeats from the cue before";
        notices.count(NoticeKind::Skipped, Some(cue.line), what, cue.lines.first().unwrap_or(&""));
    }
}

fn letters(lines: &[Vec<Run>]) -> impl Iterator<Item = u8> {
    lines
        .iter()
        .flatten()
        .flat_map(|run| run.text.bytes())
        .filter(|byte| !byte.is_ascii_whitespace())
}

/// The line, the run and the bytes of a cue's last highlight.
fn highlight(lines: &Lines) -> Option<(usize, usize, usize, usize)> {
    lines.iter().enumerate().rev().find_map(|(line, runs)| {
        let mut runs = runs.iter().enumerate().rev();
        runs.find_map(|(at, run)| run.highlight.map(|(from, to)| (line, at, from, to)))
    })
}

/// With `--highlight_words`, Whisper shows a sentence once for each word, which it underlines, and
/// once for each pause. Joins those cues, and gives each word the start of its own.
fn join_highlights(cues: &mut [Cue], texts: &mut [Lines]) -> Vec<usize> {
    let (mut joined, mut first) = (Vec::new(), 0);
    while first < cues.len() {
        let mut steps = Vec::from_iter(highlight(&texts[first]).map(|it| (it, cues[first].start)));
        let mut next = first + 1;
        while next < cues.len() && letters(&texts[next]).eq(letters(&texts[first])) {
            match (highlight(&texts[next]), steps.last()) {
                // If the highlight does not move on, the sentence was said again.
                (Some(step), last) if last.is_none_or(|last| step > last.0) => {
                    steps.push((step, cues[next].start))
                }
                (None, Some(_)) => {}
                _ => break,
            }
            next += 1;
        }
        if steps.len() > 1 {
            time_words(&mut texts[first], &steps);
            cues[first].end = cues[next - 1].end;
            texts[first + 1..next].iter_mut().for_each(Vec::clear);
            joined.extend(first + 1..next);
        }
        first = next;
    }
    joined
}

type Step = ((usize, usize, usize, usize), Time);

/// Splits runs where each highlight begins.
fn time_words(lines: &mut Lines, steps: &[Step]) {
    for (index, &((line, at, from, _), start)) in steps.iter().enumerate().rev() {
        // A highlight may also grow from the start of the line.
        let before =
            steps[..index].last().map(|step| step.0).filter(|it| (it.0, it.1) == (line, at));
        let from = before.map_or(from, |it| from.max(it.3));
        let Some(runs) = lines.get_mut(line).filter(|runs| at < runs.len()) else { continue };
        if from == 0 {
            runs[at].start = Some(start);
        } else if runs[at].text.is_char_boundary(from) {
            let text = runs[at].text.to_mut().split_off(from).into();
            runs.insert(at + 1, Run { start: Some(start), text, ..Run::default() });
        }
    }
}

/// In rolling captions, each cue shows the last lines of the one before again.
fn unroll(cues: &mut [Cue], texts: &mut [Lines]) -> Vec<usize> {
    let is_holding = |at: usize| {
        let is_near =
            |time: Time| (cues[at].end.seconds() - time.seconds()).abs() <= HOLDING_SECONDS;
        is_near(cues[at].start) && is_near(cues[at - 1].end)
    };
    let overlap = |at: usize| {
        let (above, own) = (&texts[at - 1], &texts[at]);
        let is_repeated =
            |&len: &usize| letters(&own[..len]).eq(letters(&above[above.len() - len..]));
        // A cue of several lines most likely ends in a new one, even if that says the same.
        let most = own.len().min(above.len()).min(MOST_ROLLED);
        let len = (1..=most).rev().filter(|&len| len < own.len()).find(is_repeated);
        Some((
            at,
            len.or(Some(own.len()).filter(|len| (1..=most).contains(len) && is_repeated(len)))?,
        ))
    };
    let mut repeats: Vec<_> = (1..cues.len()).filter_map(overlap).collect();
    let is_stacked = |&(at, len): &(usize, usize)| len < cues[at].lines.len();
    let held = repeats.iter().filter(|(at, _)| is_holding(*at)).count();
    let stacked = repeats.iter().filter(|repeat| is_stacked(repeat)).count();
    let rolling =
        held > 0 && 5 * repeats.len() >= cues.len() || stacked > 1 && 2 * stacked >= cues.len();
    repeats.retain(|repeat @ &(at, len)| {
        let scrolls_out = held == 0 && len < cues[at - 1].lines.len();
        rolling
            && (is_holding(at) || is_stacked(repeat) || scrolls_out || held > 0 && !cues[at].padded)
    });
    for &(at, len) in &repeats {
        texts[at].drain(..len);
    }
    repeats.into_iter().map(|(at, _)| at).collect()
}

/// In live captions, each cue may show the one before and a few words more.
fn join_growing(cues: &mut [Cue], texts: &mut [Lines]) -> Vec<usize> {
    let grows = |&at: &usize| {
        let mut own = letters(&texts[at]);
        !texts[at - 1].is_empty()
            && letters(&texts[at - 1]).all(|it| own.next() == Some(it))
            && own.next().is_some()
    };
    let grown: Vec<_> = (1..cues.len()).filter(grows).collect();
    if grown.len() < LEAST_GROWN || 2 * grown.len() < cues.len() {
        return Vec::new();
    }
    for &at in &grown {
        texts[at - 1].clear();
        cues[at].start = cues[at - 1].start;
    }
    grown
}
