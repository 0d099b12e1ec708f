//! Shares timed words among a reference's segments, as sclite does for CTM against STM.

use earmark_transcript::Time;

use super::{Slice, Stretch};

/// Each scored segment of one channel with its start and its share of the hypothesis. `None`
/// unless the reference has times for segments only and the hypothesis has them for words.
///
/// A word goes to the first segment that ends after the word's midpoint, so words in a gap go to
/// the segment after it. The last segment takes all that remain.
pub(super) fn segments<'a>(
    reference: &[Slice<'a>],
    hypothesis: &[Slice<'a>],
) -> Option<Vec<(Time, Stretch<'a>, Stretch<'a>)>> {
    let word_times = |slice: &Slice| slice.turn.words.iter().any(|word| word.start.is_some());
    let lacks_word_times = |slice: &Slice| !slice.turn.words.is_empty() && !word_times(slice);
    if reference.iter().any(word_times) || hypothesis.iter().any(lacks_word_times) {
        return None;
    }
    let timed = reference.iter().map(|slice| Some((slice.turn.start?, slice.turn.end?, slice)));
    let mut segments: Vec<_> = timed.collect::<Option<_>>()?;
    segments.sort_by_key(|&(start, ..)| start);
    let last = segments.len().checked_sub(1)?;

    let mut words = hypothesis.iter().flat_map(Slice::items).peekable();
    let shares = segments.into_iter().enumerate().filter_map(|(index, (start, end, segment))| {
        // sclite keeps a segment's end in single precision, which decides for a midpoint right on it.
        let end = f64::from(end.seconds() as f32);
        let within = |word: &Slice| index == last || word.midpoint().is_none_or(|mid| mid < end);
        let share = Stretch::Slices(std::iter::from_fn(|| words.next_if(within)).collect());
        (!segment.turn.ignored).then(|| (start, segment.clone().into(), share))
    });
    Some(shares.collect())
}

/// The hypothesis without the words whose midpoint lies in an ignored span of the reference.
pub(super) fn without_ignored<'a>(reference: &[Slice], hypothesis: Stretch<'a>) -> Stretch<'a> {
    let ignored = reference.iter().filter(|slice| slice.turn.ignored);
    let spans: Vec<_> = ignored
        .filter_map(|slice| Some(slice.turn.start?.seconds()..slice.turn.end?.seconds()))
        .collect();
    match hypothesis {
        Stretch::Slices(slices) if !spans.is_empty() => {
            let is_ignored = |mid| spans.iter().any(|span| span.contains(&mid));
            let words = slices.iter().flat_map(Slice::items);
            Stretch::Slices(words.filter(|word| !word.midpoint().is_some_and(is_ignored)).collect())
        }
        untouched => untouched,
    }
}
