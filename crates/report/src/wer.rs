//! The report of `earmark wer`.

mod alignment;
mod histogram;
mod keywords;
mod links;
mod page;
mod rows;
mod speakers;

pub use alignment::{View, write_alignment};
use earmark_wer::{
    Analysis, Confusion, Contender, Counts, Level, Pairing, Part, Resampled, Settings, Uncertainty,
    Unit, Unmatched, Weights,
};
pub use page::write_page;
pub use rows::write_csv;

use self::links::Links;
use crate::number::{count, counted, decimal, percent};
use crate::{Cell, Document, Table};

/// More speakers or recordings than this are cut down to the worst.
const MOST_PARTS: usize = 50;
/// Up to this many recordings, the worst are not listed again.
const FEW_PARTS: usize = 10;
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

/// As [`names`] has it, or by speaker "cpWER" or "tcpWER".
fn rate_name(settings: Settings) -> String {
    let prefix = match (settings.pairing, settings.collar, settings.unit) {
        (Pairing::Speaker, _, Unit::Mixed) => return "Mixed error rate by speaker".to_owned(),
        (Pairing::Speaker, Some(_), _) => "tcp",
        (Pairing::Speaker, None, _) => "cp",
        _ => "",
    };
    format!("{prefix}{}", names(settings.unit).0)
}

/// A sentence that says so, if the contender's rate is above `limit` or undefined.
pub fn over_limit(contender: &Contender, limit: f64) -> Option<String> {
    let Contender { name, analysis, .. } = contender;
    let verdict = match analysis.total.wer() {
        Some(rate) if rate <= limit => return None,
        Some(_) => "is above",
        None => "cannot be held to",
    };
    Some(format!("{name}: {} {verdict} the limit of {}", headline(analysis), percent(limit, 2)))
}

fn headline(analysis: &Analysis) -> String {
    let (total, settings) = (analysis.total, analysis.settings);
    let (rate, noun) = (rate_name(settings), names(settings.unit).1);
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
    let language = settings.language.map(|code| format!(" ({code})")).unwrap_or_default();
    let compounds = if settings.compounds { ", forgiving spacing" } else { "" };
    let collar = settings.collar.map(|it| format!(", with a collar of {} s", it.seconds()));
    let normalizer: &dyn std::fmt::Display =
        if settings.custom_normalizer { &"your own" } else { &settings.normalizer };
    let collar = collar.unwrap_or_default();
    format!("Normalizer: {normalizer}{language}{compounds}. Scored by {unit}{weights}{collar}.")
}

fn contest(contenders: &[Contender], first: &Contender) -> Table {
    let rate = &*rate_name(first.analysis.settings);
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
        numbers(analysis.numbers, unit),
        (analysis.attribution.is_none() && utterance_count > analysis.recordings.len().max(1))
            .then(|| {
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
    // A short table of all recordings shows the worst already.
    if analysis.recordings.len() > analysis.worst_recordings.len().max(FEW_PARTS) {
        worst(document, "Recording", analysis.worst_recordings.iter(), unit, links);
    }
    match &analysis.attribution {
        Some(attribution) => speakers::attribution(document, analysis, attribution, links),
        None => parts(document, "Speaker", &analysis.speakers, unit, links),
    }
    worst(document, "Utterance", analysis.worst_utterances.iter().map(|it| &it.part), unit, links);
    analysis.keywords.iter().for_each(|it| keywords::section(document, it));
    confusions(document, analysis, links);
}

fn numbers(counts: Counts, unit: Unit) -> Option<String> {
    let errors = counted(counts.errors(), "error");
    match (counts.wer(), counts.errors()) {
        (None, 0) => None,
        (None, _) => Some(format!("Numbers: {errors}, though the reference has none")),
        (Some(rate), _) => {
            let words = counted(counts.reference_words(), names(unit).1);
            Some(format!("Numbers: {} ({errors} in {words})", percent(rate, 2)))
        }
    }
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

/// The `rows`, or those with the most errors if they are too many, and a heading that says which.
fn at_most<T>(heading: &str, mut rows: Vec<T>, errors: impl Fn(&T) -> usize) -> (String, Vec<T>) {
    if rows.len() <= MOST_PARTS {
        return (heading.to_owned(), rows);
    }
    let heading =
        format!("{heading}: the {MOST_PARTS} of {} with the most errors", count(rows.len()));
    rows.sort_by_key(|row| std::cmp::Reverse(errors(row)));
    rows.truncate(MOST_PARTS);
    (heading, rows)
}

fn parts(document: &mut Document, kind: &str, parts: &[Part], unit: Unit, links: Links) {
    if parts.is_empty() {
        return;
    }
    let heading = format!("By {}", kind.to_lowercase());
    let (heading, shown) = at_most(&heading, parts.iter().collect(), |part| part.counts.errors());
    document.heading(heading).table(parts_table(kind, shown.into_iter(), unit, links));
}

fn worst<'a>(
    document: &mut Document,
    kind: &str,
    parts: impl ExactSizeIterator<Item = &'a Part>,
    unit: Unit,
    links: Links,
) {
    if parts.len() > 0 {
        let heading = format!("Worst {}s", kind.to_lowercase());
        document.heading(heading).table(parts_table(kind, parts, unit, links));
    }
}

fn parts_table<'a>(
    kind: &str,
    parts: impl Iterator<Item = &'a Part>,
    unit: Unit,
    links: Links,
) -> Table {
    let mut table = counts_table(kind, unit);
    for part in parts {
        table.row(counts_row(links.part(&kind.to_lowercase(), &part.name), part.counts));
    }
    table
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
