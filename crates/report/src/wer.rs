//! The report of `earmark wer`.

mod alignment;
mod histogram;
mod links;
mod page;

pub use alignment::{View, write_alignment};
use earmark_wer::{
    Analysis, Confusion, Contender, Counts, Level, Part, Resampled, Settings, Uncertainty, Unit,
    Unmatched, Weights,
};
pub use page::write_page;

use self::links::Links;
use crate::number::{count, counted, decimal, percent};
use crate::{Cell, Document, Table};

/// More speakers or recordings than this are cut down to the worst.
const MOST_PARTS: usize = 50;
/// How many names of what is unmatched are spelled out, of each kind.
const MOST_NAMES: usize = 50;

/// The totals, parts and commonest errors of each hypothesis of `reference`. Several hypotheses are
/// first compared.
pub fn document(reference: &str, contenders: &[Contender]) -> Document {
    if let [only] = contenders {
        let mut document = Document::new(headline(&only.analysis));
        document.paragraph(format!(
            "{} against {reference}. {}",
            only.name,
            method(only.analysis.settings)
        ));
        details(&mut document, &only.analysis, Links(0));
        return document;
    }
    let mut document = Document::new(format!("{} hypotheses of {reference}", contenders.len()));
    if let Some(first) = contenders.first() {
        document.paragraph(method(first.analysis.settings)).table(contest(contenders, first));
        document.paragraph(format!(
            "Differences are from {}, in points. p is the chance of so large a difference between \
             equally good systems (paired permutation test); * marks p < 0.05.",
            first.name
        ));
    }
    for (nth, contender) in contenders.iter().enumerate() {
        document.heading(format!("{}: {}", contender.name, headline(&contender.analysis)));
        details(&mut document, &contender.analysis, Links(nth));
    }
    document
}

/// What the rate is called, and what it counts.
pub(crate) fn names(unit: Unit) -> (&'static str, &'static str) {
    match unit {
        Unit::Word => ("WER", "word"),
        Unit::Char => ("CER", "character"),
        Unit::Mixed => ("Mixed error rate", "token"),
    }
}

fn headline(analysis: &Analysis) -> String {
    let (total, (rate, noun)) = (analysis.total, names(analysis.settings.unit));
    let value = total.wer().map_or_else(|| "undefined".to_owned(), |wer| percent(wer, 2));
    let (errors, words) =
        (counted(total.errors(), "error"), counted(total.reference_words(), noun));
    format!("{rate} {value} ({errors} in {words})")
}

pub(crate) fn method(settings: Settings) -> String {
    let unit = match settings.unit {
        Unit::Word => "word",
        Unit::Char => "character",
        Unit::Mixed => "character in scripts without spaces and by word in others",
    };
    let weights = match settings.weights {
        Weights::Unit => "",
        Weights::Sclite => ", with sclite's weights",
    };
    format!("Normalizer: {}. Scored by {unit}{weights}.", settings.normalizer)
}

fn contest(contenders: &[Contender], first: &Contender) -> Table {
    let rate = names(first.analysis.settings.unit).0;
    let mut table =
        Table::new(["Hypothesis", rate, "Sub", "Del", "Ins", "Difference", "95% interval", "p"]);
    let points = |fraction: f64| format!("{:+.2}", fraction * 100.0);
    for Contender { name, analysis: Analysis { total, .. }, against_first, .. } in contenders {
        let mut row = vec![name.as_str().into(), Cell::percent(total.wer(), 2)];
        row.extend([total.substitutions, total.deletions, total.insertions].map(Cell::from));
        if let Some(test) = against_first {
            let interval = test
                .interval
                .map(|it| format!("{} to {}", points(it.interval.low), points(it.interval.high)));
            let star = if test.p_value.is_some_and(|p| p < 0.05) { "*" } else { "" };
            row.extend([
                Cell::number(test.difference, test.difference.map(points).unwrap_or_default()),
                interval.unwrap_or_default().into(),
                Cell::number(test.p_value, format!("{star}{}", decimal(test.p_value, 4))),
            ]);
        }
        table.row(row);
    }
    table
}

fn details(document: &mut Document, analysis: &Analysis, links: Links) {
    let unit = analysis.settings.unit;
    let mut total = counts_table("", unit);
    total.row(counts_row("Total".into(), analysis.total));
    document.table(total);

    let Analysis { utterance_count, utterances_with_errors, .. } = *analysis;
    let remarks = [
        analysis.interval.map(uncertainty),
        match analysis.cer {
            _ if unit == Unit::Char || analysis.total.reference_words() == 0 => None,
            Some(cer) => Some(format!("CER: {}", percent(cer, 2))),
            None => Some("CER: left out for so long a text; --full gives it".to_owned()),
        },
        (utterance_count > analysis.recordings.len().max(1)).then(|| {
            let share = percent(utterances_with_errors as f64 / utterance_count as f64, 1);
            let (wrong, all) = (count(utterances_with_errors), count(utterance_count));
            format!("Utterances with errors: {wrong} of {all} ({share})")
        }),
    ];
    if remarks.iter().any(Option::is_some) {
        document.list(remarks.into_iter().flatten());
    }
    if !analysis.unmatched.is_empty() {
        document.heading("Unmatched").list(unmatched(&analysis.unmatched, MOST_NAMES));
    }
    parts(document, "Recording", &analysis.recordings, unit, links);
    parts(document, "Speaker", &analysis.speakers, unit, links);
    confusions(document, analysis, links);
}

fn uncertainty(Uncertainty { interval, resampled }: Uncertainty) -> String {
    let units = match resampled {
        Resampled::Recordings => "recordings",
        Resampled::Utterances => "utterances",
        Resampled::Stretches => "stretches of the reference",
    };
    let (low, high) = (percent(interval.low, 2), percent(interval.high, 2));
    format!("95% interval: {low} to {high} (bootstrap over {units})")
}

/// A sentence for each kind of thing that only one side has, with up to `most` names.
pub fn unmatched(all: &[Unmatched], most: usize) -> Vec<String> {
    let levels = [Level::Recording, Level::Channel, Level::Utterance, Level::Line];
    let kinds = levels.into_iter().flat_map(|level| [(level, true), (level, false)]);
    let sentence = |(level, in_reference)| {
        let found: Vec<_> =
            all.iter().filter(|it| (it.level, it.in_reference) == (level, in_reference)).collect();
        let name = |it: &&Unmatched| match it.recording.as_str() {
            "" => it.name.clone(),
            recording => format!("{} of {recording}", it.name),
        };
        let mut names = found.iter().take(most).map(name).collect::<Vec<_>>().join(", ");
        if found.len() > most {
            names += &format!(" and {} more", count(found.len() - most));
        }
        let fate = match (in_reference, level) {
            (true, _) => "without a hypothesis, counted as deletions",
            (false, Level::Line) => "without a reference, counted as insertions",
            (false, _) => "without a reference, not scored",
        };
        (!found.is_empty())
            .then(|| format!("{} {fate}: {names}", counted(found.len(), &level.to_string())))
    };
    kinds.filter_map(sentence).collect()
}

fn counts_table(first: &str, unit: Unit) -> Table {
    let (rate, size) = match unit {
        Unit::Word => ("WER", "Words"),
        Unit::Char => ("CER", "Characters"),
        Unit::Mixed => ("Rate", "Tokens"),
    };
    Table::new([first, rate, size, "Correct", "Sub", "Del", "Ins"])
}

fn counts_row(name: Cell, counts: Counts) -> impl Iterator<Item = Cell> {
    let Counts { correct, substitutions, deletions, insertions } = counts;
    let numbers = [counts.reference_words(), correct, substitutions, deletions, insertions];
    [name, Cell::percent(counts.wer(), 2)].into_iter().chain(numbers.map(Cell::from))
}

fn parts(document: &mut Document, kind: &str, parts: &[Part], unit: Unit, links: Links) {
    if parts.is_empty() {
        return;
    }
    let mut shown: Vec<&Part> = parts.iter().collect();
    let mut heading = format!("By {}", kind.to_lowercase());
    if parts.len() > MOST_PARTS {
        shown.sort_by_key(|part| std::cmp::Reverse(part.counts.errors()));
        shown.truncate(MOST_PARTS);
        heading += &format!(": the {MOST_PARTS} of {} with the most errors", count(parts.len()));
    }
    let mut table = counts_table(kind, unit);
    for part in shown {
        table.row(counts_row(links.part(&kind.to_lowercase(), &part.name), part.counts));
    }
    document.heading(heading).table(table);
}

fn confusions(document: &mut Document, analysis: &Analysis, links: Links) {
    let all = &analysis.confusions;
    let kinds = [
        ("Substituted", &all.substitutions),
        ("Deleted", &all.deletions),
        ("Inserted", &all.insertions),
    ];
    let kinds: Vec<_> = kinds.into_iter().filter(|(_, errors)| !errors.is_empty()).collect();
    let Some(rows) = kinds.iter().map(|(_, errors)| errors.len()).max() else { return };
    let cells = |error: Option<&Confusion>| match error {
        Some(error) => [error.count.into(), links.error(error)],
        None => [Cell::default(), Cell::default()],
    };
    let mut table = Table::new(kinds.iter().flat_map(|&(name, _)| ["Times", name])).side_by_side(2);
    for row in 0..rows {
        table.row(kinds.iter().flat_map(|(_, errors)| cells(errors.get(row))));
    }
    document.heading("Commonest errors").table(table);
}

/// A token as it can be seen alone: by character, a space or a combining mark is one too.
pub(crate) fn visible(token: &str) -> String {
    match token {
        " " => "␣".to_owned(),
        _ if textwrap::core::display_width(token) == 0 => format!("◌{token}"),
        _ => token.to_owned(),
    }
}
