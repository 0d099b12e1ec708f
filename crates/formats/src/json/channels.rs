//! Vendors' channels, which become one recording's speakers.

use earmark_transcript::{CompactString, Transcript, Turn};

use super::values::Label;
use crate::lines::Groups;
use crate::turns::merge_channels;
use crate::words::Words;

/// The words of each channel.
#[derive(Default)]
pub(super) struct Channels(Groups<Option<CompactString>, Words>);

impl Channels {
    pub(super) fn on(&mut self, channel: Option<Label>) -> &mut Words {
        let channel = channel.map(Into::into);
        if self.0.first().is_some_and(|(first, _)| *first == channel) {
            return &mut self.0[0];
        }
        self.0.entry(channel).or_default()
    }

    /// The transcript, from the running `text` if there were no words.
    pub(super) fn into_transcript(
        self,
        language: Option<CompactString>,
        text: Option<String>,
    ) -> Transcript {
        let mut turns = Vec::new();
        for (channel, words) in self.0 {
            turns.extend(
                words
                    .into_turns()
                    .into_iter()
                    .map(|turn| Turn { channel: channel.clone(), ..turn }),
            );
        }
        if turns.is_empty() {
            turns = Words::default().into_segment(Turn::default(), &text.unwrap_or_default());
        }
        transcript(language, turns)
    }
}

/// Merges the turns' channels. A lone channel's number says nothing, and is left out.
pub(super) fn transcript(language: Option<CompactString>, mut turns: Vec<Turn>) -> Transcript {
    if turns.iter().all(|turn| turn.channel == turns[0].channel) {
        turns.iter_mut().for_each(|turn| turn.channel = None);
    }
    Transcript { language, ..Transcript::new(merge_channels(turns)) }
}
