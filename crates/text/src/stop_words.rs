//! Words that say nothing of a subject.

use std::borrow::Cow;
use std::sync::LazyLock;

use foldhash::HashSet;

/// What written lists lack: the small change of English conversation.
const SPOKEN_ENGLISH: &str = "yeah yes yep yup nope okay ok kay alright oh well right like know think mean \
    guess really actually basically sort kind kinda thing things stuff something anything everything going \
    gonna wanna gotta get got gets getting go say said says want maybe probably quite bit lot would could \
    might must may shall also even still us let let's can't cannot that's there's here's what's who's one \
    uh-huh mm-hmm uh-uh mm-mm mhm huh cause since though although whether yet else much many see anyway";

#[derive(Clone)]
pub(crate) struct StopWords(HashSet<&'static str>);

impl StopWords {
    /// Those of the language with this ISO 639 code.
    pub(crate) fn of(code: Option<&str>) -> Cow<'static, Self> {
        static ENGLISH: LazyLock<StopWords> =
            LazyLock::new(|| StopWords(listed("en").chain(SPOKEN_ENGLISH.split(' ')).collect()));
        match code {
            Some("en") => Cow::Borrowed(&ENGLISH),
            other => Cow::Owned(Self(other.into_iter().flat_map(listed).collect())),
        }
    }

    pub(crate) fn contains(&self, word: &str) -> bool {
        self.0.contains(word)
    }
}

fn listed(code: &str) -> impl Iterator<Item = &'static str> + use<> {
    ::stop_words::lookup(code).unwrap_or_default().iter().copied()
}
