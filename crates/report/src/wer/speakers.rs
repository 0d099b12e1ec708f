//! Who was taken for whom, and what that cost.

use earmark_wer::{Analysis, Attribution, SpeakerMatch, SpeakerName};

use super::links::Links;
use super::{MOST_NAMES, at_most, names};
use crate::number::{count, counted, percent};
use crate::{Cell, Document, Table};

pub(super) fn attribution(
    document: &mut Document,
    analysis: &Analysis,
    found: &Attribution,
    links: Links,
) {
    let (total, rate) = (analysis.total, names(analysis.settings.unit).0);
    let named = |recording: &str, name: &str| match analysis.recordings.is_empty() {
        true => name.to_owned(),
        false => format!("{recording}: {name}"),
    };
    let listed = |speakers: &[SpeakerName], kind: &str, fate: &str| {
        let names: Vec<_> =
            speakers.iter().take(MOST_NAMES).map(|it| named(&it.recording, &it.name)).collect();
        let more = if speakers.len() > MOST_NAMES { " and more" } else { "" };
        let size = counted(speakers.len(), kind);
        (!names.is_empty())
            .then(|| format!("{size}, counted as {fate}: {}{more}", names.join(", ")))
    };
    let cost = total.wer().filter(|_| total.errors() > 0).map(|_| {
        let without = (total.errors() - found.errors) as f64 / total.reference_words() as f64;
        format!(
            "Due to wrong speakers: {} of {} ({}); without those, {}",
            count(found.errors),
            counted(total.errors(), "error"),
            percent(found.errors as f64 / total.errors() as f64, 1),
            percent(without, 2),
        )
    });
    let missed = listed(&found.missed_speakers, "missed speaker", "deletions");
    let extra = listed(&found.extra_speakers, "extra speaker", "insertions");

    let (heading, shown) =
        at_most("Speakers", found.mapping.iter().collect(), |it| it.counts.errors());
    let mut table = Table::new(["Reference", "Hypothesis", rate, "Said", "Sub", "Del", "Ins"]);
    for SpeakerMatch { recording, reference, hypothesis, counts } in shown {
        let said = match reference {
            Some(name) => links.part("speaker", &named(recording, name)),
            None => named(recording, "(extra)").into(),
        };
        let heard = hypothesis.as_deref().unwrap_or("(missed)").into();
        let numbers =
            [counts.reference_words(), counts.substitutions, counts.deletions, counts.insertions];
        table.row(
            [said, heard, Cell::percent(counts.wer(), 2)]
                .into_iter()
                .chain(numbers.map(Cell::from)),
        );
    }
    document.heading(heading).table(table);
    let remarks: Vec<_> = [cost, missed, extra].into_iter().flatten().collect();
    if !remarks.is_empty() {
        document.list(remarks);
    }
}
