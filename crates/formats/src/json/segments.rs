//! Lists of segments: Whisper's and its relatives', SegLST, and others that differ only in their
//! [keys](crate::fields).

use earmark_transcript::{Transcript, Turn};

use super::Transcripts;
use super::segment::{Entry, Segment};
use super::values::after;
use crate::lines::Groups;
use crate::notice::{NoticeKind, Notices};
use crate::respell::{follow_edits, respell, says_same};
use crate::timing::{TimeUnit, check_unit};
use crate::turns::{cut_at_pauses, join_single_words};
use crate::words::{Words, entry, is_speech};
use crate::{Error, Format, sounds};

/// whisper-timestamped's mark for a hesitation.
const HESITATION: &str = "[*]";

pub(crate) fn read(bytes: &[u8], format: Format, notices: &mut Notices) -> Transcripts {
    let mut replies = replies(super::objects(bytes)?);
    let all = || replies.iter().flat_map(|reply| reply.segments.iter().flatten());
    if all().any(|segment| segment.text.is_none() && segment.words.is_none()) {
        return Err(Error::UnknownJson { found: "a segment without `text` or `words`".to_owned() });
    }
    // Only Whisper and its ports write `avg_logprob`, and they count in seconds.
    let is_known = format == Format::SegLst || all().any(|segment| segment.avg_logprob.is_some());
    if format == Format::SegLst {
        for segments in replies.iter_mut().flat_map(|reply| &mut reply.segments) {
            if segments.iter().all(|segment| segment.start.is_some()) {
                segments.sort_by_key(|segment| segment.start);
            }
        }
    }
    let is_whole = |reply: &Segment| reply.segments.as_ref().is_none_or(Vec::is_empty);
    let wholes: Vec<_> = replies.iter().map(is_whole).collect();
    let mut transcripts: Vec<_> =
        replies.into_iter().map(|reply| transcript(reply, format, notices)).collect();
    // Pauses are measured in seconds, so the unit must be known first.
    check_unit(
        &mut transcripts,
        if is_known { TimeUnit::Seconds } else { TimeUnit::Open },
        notices,
    )?;
    for (Transcript { turns, .. }, is_whole) in transcripts.iter_mut().zip(wholes) {
        if is_whole {
            *turns = cut_at_pauses(std::mem::take(turns));
        } else if !is_known {
            join_single_words(turns);
        }
    }
    Ok(transcripts)
}

/// Gathers the objects that are bare segments into a reply for each recording.
fn replies(objects: Vec<Segment>) -> Vec<Segment> {
    let (mut replies, mut recordings) = (Vec::new(), Groups::<_, Vec<_>>::default());
    for mut one in objects {
        if one.segments.is_some() || one.start.or(one.end).is_none() && one.words.is_some() {
            replies.push(Segment { recording: None, ..one });
        } else {
            recordings.entry(one.recording.take()).or_default().push(one);
        }
    }
    replies.extend(recordings.into_iter().map(|(recording, segments)| {
        let language = segments.iter().find_map(|segment| segment.language.clone());
        Segment { recording, language, segments: Some(segments), ..Segment::default() }
    }));
    replies
}

fn transcript(mut reply: Segment, format: Format, notices: &mut Notices) -> Transcript {
    let (recording, language) = (reply.recording.take(), reply.language.take());
    let mut segments = match reply.segments.take().filter(|segments| !segments.is_empty()) {
        Some(mut segments) => {
            let texts = segments.iter_mut().flat_map(|it| &mut it.text);
            texts.chain(&mut reply.text).for_each(strip_special_tokens);
            let texts = segments.iter().map(|segment| segment.text.as_deref().unwrap_or_default());
            if reply.text.is_some_and(|text| is_speech(&text) && !says_same(texts, &text)) {
                let message = "skipped the file's whole `text`, which differs from its segments";
                notices.say(NoticeKind::Skipped, None, message);
            }
            if !reply.has_tokens
                && segments.iter().all(|it| it.words.as_ref().is_none_or(Vec::is_empty))
            {
                share_out(reply.words.unwrap_or_default(), &mut segments);
            }
            segments
        }
        None => {
            reply.text.iter_mut().for_each(strip_special_tokens);
            vec![reply]
        }
    };
    // Channels are scored apart in SegLST, as in STM. Elsewhere the key is only a remark.
    if format != Format::SegLst {
        segments.iter_mut().for_each(|segment| segment.channel = None);
    }
    let spaced = has_leading_spaces(&segments);
    let mut all = Vec::with_capacity(segments.len());
    for segment in segments {
        let Segment { start, end, .. } = segment;
        let silence = Turn {
            speaker: segment.speaker.clone(),
            channel: segment.channel.clone(),
            start,
            end,
            ..Turn::default()
        };
        let turns = turns(segment, spaced, notices);
        // What a hypothesis says during a reference's empty segment is scored.
        all.extend((turns.is_empty() && format == Format::SegLst).then_some(silence));
        all.extend(turns);
    }
    Transcript { recording, language, ..Transcript::new(all) }
}

/// WhisperKit leaves tokens such as `<|en|>` and `<|2.00|>` in its text.
fn strip_special_tokens(text: &mut String) {
    if memchr::memchr(b'|', text.as_bytes()).is_some() {
        let parts = text.split_inclusive("|>");
        *text = parts
            .map(|part| {
                part.rsplit_once("<|").filter(|_| part.ends_with("|>")).map_or(part, |it| it.0)
            })
            .collect();
    }
}

/// Whether an entry without a leading space continues a word, as in Whisper's own output.
fn has_leading_spaces(segments: &[Segment]) -> bool {
    let entries = segments.iter().flat_map(|segment| segment.words.iter().flatten());
    let speech = entries.filter(|entry| is_speech(&entry.word));
    let (spaced, all) = speech.take(200).fold((0, 0), |(spaced, all), entry| {
        (spaced + usize::from(entry.word.starts_with(' ')), all + 1)
    });
    spaced > 0 && 5 * spaced >= all
}

/// Moves the API's top-level words into the segments in which they were said.
fn share_out(entries: Vec<Entry>, segments: &mut [Segment]) {
    let mut at = 0;
    for entry in entries {
        let middle = entry.start.zip(entry.end).map(|(a, b)| a.seconds().midpoint(b.seconds()));
        let is_past = |segment: &Segment| {
            segment.end.zip(middle).is_some_and(|(end, middle)| middle > end.seconds())
        };
        while at + 1 < segments.len() && is_past(&segments[at]) {
            at += 1;
        }
        segments[at].words.get_or_insert_default().push(entry);
    }
}

fn turns(segment: Segment, spaced: bool, notices: &mut Notices) -> Vec<Turn> {
    let Segment { start, channel, .. } = segment;
    let spaced = spaced || segment.has_tokens;
    let mut text = segment.text.unwrap_or_default();
    // Segments with a duration for an end are YouTube's captions.
    if segment.words.is_none() && segment.end.is_none() && start.and(segment.duration).is_some() {
        let speech = sounds::remove(&text, sounds::Context::default(), notices);
        text = speech.split_whitespace().filter(|&word| word != ">>").collect::<Vec<_>>().join(" ");
    }
    let (mut words, has_entries) = (Words::default(), segment.words.is_some());
    words.speaker(segment.speaker);
    for Entry { start, end, word, probability, confidence, score, speaker } in
        segment.words.into_iter().flatten()
    {
        if word.trim() == HESITATION || word.starts_with("<|") && word.ends_with("|>") {
            continue;
        }
        words.speaker(speaker);
        let add = if spaced { Words::token } else { Words::word };
        add(&mut words, entry(word, start, end, probability.or(confidence).or(score)));
    }
    let end = segment.end.or(after(start, segment.duration));
    let confidence = segment.confidence.or(segment.avg_logprob);
    let frame = Turn { start, end, confidence, channel, ..Turn::default() };
    let mut turns = words.into_segment(frame, &text);
    if has_entries && !follow_edits(&mut turns, &text, notices) && !spaced {
        respell(&mut turns, &text);
    }
    turns
}
