use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{
    choice::invalid_setting,
    text::{line_at, quoted},
};
use crate::{Error, Result, base::Preview};

/// Encodings to offer for text that is not UTF-8. Any label of the WHATWG's standard is accepted.
#[rustfmt::skip]
const ENCODINGS: [&str; 8] =
    ["windows-1252", "windows-1250", "windows-1251", "macintosh", "gbk", "big5", "shift_jis", "euc-kr"];
/// Endings of what often lies beside data.
#[rustfmt::skip]
const DOCUMENT_ENDINGS: [&str; 21] = [
    "md", "pdf", "png", "jpg", "jpeg", "gif", "svg", "html", "py", "r", "ipynb", "docx", "pptx", "bib", "cff",
    "rst", "yml", "yaml", "toml", "log", "sh",
];
const DOCUMENT_NAMES: [&str; 6] = ["readme", "license", "licence", "citation", "changelog", "notes"];

/// A file as the user gave it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct File {
    /// Its name, after any folders that it was given in, separated by `/`.
    pub name: String,
    /// Its contents.
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

impl File {
    /// Its name without its folders.
    pub fn base_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    /// The folders that it lies in, or empty text.
    pub fn folder(&self) -> &str {
        self.name.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    /// Its name without folders and extension.
    pub fn stem(&self) -> &str {
        self.base_name().rsplit_once('.').map_or(self.base_name(), |(stem, _)| stem)
    }

    /// Its extension in lower case, or empty text.
    pub fn extension(&self) -> String {
        self.base_name().rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase()
    }

    /// Its contents as UTF-8, or as a byte-order mark says, with any bad bytes replaced.
    pub(crate) fn text(&self) -> Cow<'_, str> {
        UTF_8.decode(&self.bytes).0
    }

    /// Its contents as text. `label` names the encoding to use if it has no byte-order mark and is not UTF-8.
    pub(super) fn decode(&self, label: Option<&str>) -> Result<Cow<'_, str>> {
        let unknown =
            |label| invalid_setting("encoding", label, format!("an encoding such as {}", ENCODINGS[0]));
        let given = label.map(|label| Encoding::for_label(label.as_bytes()).ok_or_else(|| unknown(label)));
        let is_wide =
            |encoding: &Encoding| [UTF_16LE, UTF_16BE].contains(&encoding) && self.bytes.contains(&0);
        let given =
            given.transpose()?.filter(|&given| is_wide(given) || str::from_utf8(&self.bytes).is_err());
        let (text, encoding, has_errors) = given.unwrap_or(UTF_8).decode(&self.bytes);
        // Binary data is refused as such by the reader that meets it.
        if !has_errors || text.contains('\0') {
            return Ok(text);
        }
        let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        let cause = format!("this is not {} text. In which encoding was the file saved?", encoding.name());
        let (options, examples): (Vec<_>, _) =
            ENCODINGS.into_iter().filter_map(|label| Some((label, self.example_in(label)?))).unzip();
        let question = Error::ask(Error::at_line(&self.name, line, cause), "encoding", options);
        Err(question.with_preview(Preview::Examples(examples)))
    }

    /// The first few words that are not ASCII, if the whole file decodes under an encoding.
    fn example_in(&self, label: &str) -> Option<String> {
        let text = Encoding::for_label(label.as_bytes())?
            .decode_without_bom_handling_and_without_replacement(&self.bytes)?;
        let words = text.split(|sign: char| sign.is_ascii() && !sign.is_ascii_alphanumeric());
        Some(words.filter(|word| !word.is_ascii()).unique().take(3).map(quoted).join(", "))
    }

    /// Whether its ending is that of a document, picture or script.
    pub(super) fn has_document_ending(&self) -> bool {
        DOCUMENT_ENDINGS.contains(&self.extension().as_str())
    }

    /// Whether its ending says that it lists SMILES.
    #[cfg(feature = "formats")]
    pub(super) fn is_smiles_list(&self) -> bool {
        matches!(self.extension().as_str(), "smi" | "smiles" | "ism" | "can" | "cxsmiles")
    }

    pub(super) fn has_document_name(&self) -> bool {
        words(self.base_name()).any(|word| DOCUMENT_NAMES.contains(&word.as_str()))
            || self.stem().eq_ignore_ascii_case("readme")
    }
}

/// The words and numbers of a name in lower case: `myNodes_2` has `my`, `nodes` and `2`.
pub(super) fn words(name: &str) -> impl DoubleEndedIterator<Item = String> {
    let is_joined =
        |a: &char, b: &char| a.is_numeric() == b.is_numeric() && !(a.is_lowercase() && b.is_uppercase());
    name.split(|sign: char| !sign.is_alphanumeric()).flat_map(move |part| {
        let signs = part.chars().collect_vec();
        signs.chunk_by(is_joined).map(|word| String::from_iter(word).to_lowercase()).collect_vec()
    })
}

/// Sorts each folder's files by path. The folders, and files that are in none, stay in the order given.
pub(super) fn sort_within_folders(files: &mut [File]) {
    let parts =
        |file: &File| file.name.split('/').filter(|part| !part.is_empty()).map(String::from).collect_vec();
    let mut ranks = FxHashMap::default();
    for (rank, file) in files.iter().enumerate() {
        ranks.entry(parts(file).into_iter().next()).or_insert(rank);
    }
    files.sort_by_cached_key(|file| (ranks[&parts(file).into_iter().next()], parts(file)));
}
