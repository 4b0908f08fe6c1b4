use std::borrow::Cow;

use serde::{Deserialize, Serialize};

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

    /// Its contents as text: UTF-8, or what a byte-order mark says.
    pub fn text(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(&self.bytes).0
    }
}
