//! Made-up talk to summarize.

use earmark_summarize::{Budget, Confidence, Options, Summary, Time, Transcript, Turn, summarize};

pub const BRIDGE: &str = "The bridge over the river has cracks in two of its steel beams. \
    Engineers inspected the bridge in March and found rust under the deck. \
    We will close the bridge to trucks until the beams are replaced. \
    New steel beams cost four million dollars and take a year to make. \
    The engineers want to coat the deck so that the rust cannot return. \
    Trucks will cross the river at the ferry while the bridge is closed. \
    The ferry can carry twelve trucks over the river every hour. \
    A second inspection of the deck and the beams is planned for the autumn. \
    If the cracks have grown, the engineers will close the bridge to cars too.";

pub const SCHOOL: &str = "The school kitchen now cooks lunch for nine hundred pupils. \
    Pupils throw away a third of the vegetables that the kitchen serves. \
    The cooks asked the pupils which meals they would like for lunch. \
    We need a new menu with smaller portions and fresher vegetables. \
    Two farms have offered to deliver vegetables to the kitchen each morning. \
    The price of a school lunch will rise by twenty cents. \
    Teachers say that pupils who eat lunch learn better in the afternoon. \
    The cooks will try the new menu at one school for a month. \
    Parents can taste the meals in the kitchen and vote on the menu.";

pub const LIBRARY: &str = "The library lent fewer books last year than in any year before. \
    Readers told the librarians that the opening hours are too short. \
    We plan to keep the library open on Sundays from January. \
    Volunteers will help the librarians to shelve books at the weekend. \
    Readers will be able to borrow books at a machine by the door. \
    Fines for late books will end, because they keep poor readers away. \
    The librarians have ordered six hundred novels in other languages. \
    A van will bring library books to readers who live in the villages. \
    The volunteers hope to borrow the van for story evenings as well.";

pub fn talk(turns: &[(&str, &str)]) -> Transcript {
    Transcript::new(
        turns.iter().map(|&(speaker, text)| Turn::from_text(text).by(speaker)).collect(),
    )
}

pub fn meeting() -> Transcript {
    talk(&[("Ann", BRIDGE), ("Ben", SCHOOL), ("Cy", LIBRARY)])
}

/// Gives each word the confidence of its turn and position.
pub fn heard(mut transcript: Transcript, confidence: impl Fn(usize, usize) -> f64) -> Transcript {
    for (turn, words) in transcript.turns.iter_mut().map(|turn| &mut turn.words).enumerate() {
        for (at, word) in words.iter_mut().enumerate() {
            word.confidence = Some(Confidence::new(confidence(turn, at)).unwrap());
        }
    }
    transcript
}

/// Times the words of `text` without gaps, but for a second's pause at each `/`.
pub fn timed(text: &str) -> Transcript {
    let (mut words, mut now) = (Vec::new(), 0.0);
    for mut word in Turn::from_text(text).words {
        if word.text == "/" {
            now += 1.0;
        } else {
            (word.start, word.end) = (Time::new(now).ok(), Time::new(now + 0.3).ok());
            now += 0.3;
            words.push(word);
        }
    }
    Transcript::new(vec![Turn::new(words)])
}

pub fn at_ratio(ratio: f64) -> Options {
    Options::default().with_budget(Budget::ratio(ratio).unwrap())
}

pub fn about(query: &str, words: usize) -> Options {
    Options::default().with_query(query).with_budget(Budget::words(words).unwrap())
}

pub fn texts(summary: &Summary) -> Vec<&str> {
    summary.passages.iter().map(|passage| passage.text.as_str()).collect()
}

pub fn quotes(transcript: &Transcript, options: &Options) -> Vec<String> {
    summarize(transcript, options)
        .unwrap()
        .passages
        .into_iter()
        .map(|passage| passage.text)
        .collect()
}
