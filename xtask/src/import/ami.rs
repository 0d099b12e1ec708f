//! The AMI Meeting Corpus: XML files of words, and of acts, extracts and topics that link to them.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result};
use earmark_transcript::{Annotation, Time, Turn, Word};
use roxmltree::{Document, Node};

use super::{Imported, Importer};

const NITE: &str = "http://nite.sourceforge.net/";

pub(super) const IMPORTER: Importer = Importer {
    splits: &[
        ("train", include_str!("../../data/ami/train.txt")),
        ("test", include_str!("../../data/ami/test.txt")),
    ],
    licence: "LICENCE.txt",
    read,
};

/// A dialogue act.
struct Act {
    /// Its own number and those of its words and sounds, as [`Ids`] gives them.
    number: usize,
    elements: Vec<usize>,
    turn: Turn,
}

/// Numbers the elements of all files in order, so that a range of ids is a range of numbers.
#[derive(Default)]
struct Ids(HashMap<String, usize>);

impl Ids {
    fn add(&mut self, node: Node) -> Result<usize> {
        let number = self.0.len();
        self.0.insert(
            node.attribute((NITE, "id")).context("an element has no id")?.to_owned(),
            number,
        );
        Ok(number)
    }

    /// Reads `file#id(first)` or `file#id(first)..id(last)`.
    fn range(&self, link: &str) -> Result<RangeInclusive<usize>> {
        let ids = || link.split("id(").skip(1).map(|id| id.trim_end_matches([')', '.']));
        let number = |id: Option<&str>| self.0.get(id?).copied();
        let (first, last) = number(ids().next())
            .zip(number(ids().last()))
            .with_context(|| format!("{link} leads nowhere"))?;
        Ok(first..=last)
    }

    /// Everything that `node` and the nodes below it point to.
    fn children(&self, node: Node) -> Result<Vec<usize>> {
        let links = node.descendants().filter(|child| child.has_tag_name((NITE, "child")));
        let ranges = links.map(|child| self.range(child.attribute("href").unwrap_or_default()));
        Ok(ranges.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
    }
}

fn read(source: &Path, meeting: &str) -> Result<Option<Imported>> {
    let mut ids = Ids::default();
    let mut acts = Vec::new();
    for speaker in ["A", "B", "C", "D", "E"] {
        let acts_file = source.join(format!("dialogueActs/{meeting}.{speaker}.dialog-act.xml"));
        if !acts_file.exists() {
            continue;
        }
        let tokens =
            elements(&source.join(format!("words/{meeting}.{speaker}.words.xml")), |node| {
                Ok((ids.add(node)?, token(node)))
            })?;
        let tokens: HashMap<_, _> =
            tokens.into_iter().filter_map(|(number, token)| Some((number, token?))).collect();
        acts.extend(elements(&acts_file, |node| {
            let elements = ids.children(node)?;
            let turn = turn(elements.iter().filter_map(|number| tokens.get(number))).by(speaker);
            Ok(Act { number: ids.add(node)?, elements, turn })
        })?);
    }
    if acts.is_empty() {
        return Ok(None);
    }
    acts.retain(|act| !act.turn.words.is_empty());
    acts.sort_by_key(|act| (act.turn.start, act.turn.end));

    let extract = elements(&source.join(format!("extractive/{meeting}.extsumm.xml")), |node| {
        ids.children(node)
    })?;
    let topics =
        elements(&source.join(format!("topics/{meeting}.topic.xml")), |node| ids.children(node))?;
    let annotations = annotations(&acts, &extract.into_iter().flatten().collect(), &topics);
    let mut turns: Vec<Turn> = Vec::new();
    for Act { turn, .. } in acts {
        match turns.last_mut().filter(|last| last.speaker == turn.speaker) {
            Some(last) => {
                last.end = last.end.max(turn.end);
                last.words.extend(turn.words);
            }
            None => turns.push(turn),
        }
    }
    Ok(Some(Imported { turns, annotations, files: Vec::new() }))
}

/// Reads each element directly below a file's root.
fn elements<T>(path: &Path, read: impl FnMut(Node) -> Result<T>) -> Result<Vec<T>> {
    let bytes = super::read(path)?;
    let parse = || {
        let text = earmark_formats::decode(&bytes)?;
        let document = Document::parse(&text)?;
        document.root_element().children().filter(Node::is_element).map(read).collect::<Result<_>>()
    };
    parse().with_context(|| path.display().to_string())
}

struct Token {
    word: Word,
    is_punctuation: bool,
}

/// A word or a punctuation mark; sounds and gaps are neither.
fn token(node: Node) -> Option<Token> {
    let text = node.text().filter(|_| node.has_tag_name("w"))?.trim().replace('_', "");
    let cut = if node.attribute("trunc") == Some("true") { "-" } else { "" };
    let time = |name| Time::new(node.attribute(name)?.parse().ok()?).ok();
    let word = Word { start: time("starttime"), end: time("endtime"), ..Word::new(text + cut) };
    Some(Token { word, is_punctuation: node.attribute("punc") == Some("true") })
}

fn turn<'a>(tokens: impl Iterator<Item = &'a Token>) -> Turn {
    let mut words: Vec<Word> = Vec::new();
    for Token { word, is_punctuation } in tokens {
        match (is_punctuation, words.last_mut()) {
            (false, _) => words.push(word.clone()),
            (true, Some(last)) => last.text.push_str(&word.text),
            (true, None) => {}
        }
    }
    Turn::new(words)
}

/// The extract's acts are relevant, and each later topic begins with its first act.
fn annotations(acts: &[Act], extract: &HashSet<usize>, topics: &[Vec<usize>]) -> Vec<Annotation> {
    let topic_of: HashMap<_, _> = topics
        .iter()
        .enumerate()
        .flat_map(|(topic, elements)| elements.iter().map(move |number| (number, topic)))
        .collect();
    let (mut relevant, mut boundaries): (Vec<(usize, usize)>, _) = (Vec::new(), Vec::new());
    let mut begun = HashSet::new();
    let mut start = 0;
    for act in acts {
        let end = start + act.turn.words.len();
        if extract.contains(&act.number) {
            let from = relevant.pop_if(|last| last.1 == start).map_or(start, |last| last.0);
            relevant.push((from, end));
        }
        let topic = act.elements.iter().find_map(|number| topic_of.get(number));
        if topic.is_some_and(|topic| begun.insert(topic)) && begun.len() > 1 {
            boundaries.push(start);
        }
        start = end;
    }
    vec![
        Annotation { by: Some("ami-extract".into()), relevant: Some(relevant), boundaries: None },
        Annotation { by: Some("ami-topics".into()), relevant: None, boundaries: Some(boundaries) },
    ]
}
