//! Unpacks zip and gzip files, within one budget of bytes.

use std::io::{Cursor, Read};

use flate2::bufread::MultiGzDecoder;
use zip::{CompressionMethod, ZipArchive, result::ZipError};

use super::{file::File, tu};
use crate::{Error, Result, base::limits};

/// How many archives may lie one inside another.
const DEPTH: usize = 4;
/// The best that deflate can do, which bounds what an honest header can declare.
const BEST_RATIO: usize = 1032;

/// The files with each archive replaced by its members, and without what file managers leave behind.
pub(super) fn unpack(files: Vec<File>) -> Result<Vec<File>> {
    let mut unpacker = Unpacker { budget: limits::FILE_BYTES, files: Vec::new() };
    let is_zip = |file: &File| file.extension() == "zip";
    let has_several_zips = files.iter().filter(|file| is_zip(file)).count() > 1;
    for mut file in files {
        limits::check_file_size(&file.name, file.bytes.len() as u64)?;
        if has_several_zips && is_zip(&file) {
            // Each unpacks into a folder of its name, which may be its graphs' class.
            file.name = beside(&file, &format!("{}/{}", file.stem(), file.base_name()));
        }
        file.name = tidy(&file.name);
        if !is_junk(&file.name) {
            unpacker.add(file, 0)?;
        }
    }
    Ok(unpacker.files)
}

/// The name and contents of each member of a zip, with archives among them left as they are.
#[cfg(feature = "formats")]
pub(super) fn members(file: &File) -> Result<Vec<(String, Vec<u8>)>> {
    let mut unpacker = Unpacker { budget: limits::FILE_BYTES, files: Vec::new() };
    let damaged = |cause| damaged_zip(file, cause);
    let mut archive = ZipArchive::new(Cursor::new(&file.bytes[..])).map_err(damaged)?;
    let count = archive.len();
    let member = |index| {
        let mut member = archive.by_index(index).map_err(damaged)?;
        let (name, size) = (member.name().map_err(damaged)?.into_owned(), member.size() as usize);
        Ok((name, unpacker.inflate(file, &mut member, size)?))
    };
    (0..count).map(member).collect()
}

struct Unpacker {
    budget: usize,
    files: Vec<File>,
}

impl Unpacker {
    fn add(&mut self, file: File, depth: usize) -> Result<()> {
        let is_workbook = matches!(file.extension().as_str(), "xlsx" | "xlsm" | "xlsb" | "ods");
        if file.extension() == "lsek" {
            return Err(Error::in_file(&file.name, "a workspace must be opened by itself"));
        }
        let unpack = match file.bytes[..] {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] if !is_workbook => Self::unzip,
            [0x1f, 0x8b, ..] => Self::gunzip,
            _ => {
                self.files.push(file);
                return Ok(());
            }
        };
        if depth == DEPTH {
            return Err(Error::in_file(&file.name, format!("archives are nested more than {DEPTH} deep")));
        }
        unpack(self, &file, depth + 1)
    }

    fn gunzip(&mut self, file: &File, depth: usize) -> Result<()> {
        // A gzip file ends with the size of its last member.
        let declared = file.bytes.last_chunk().map_or(0, |&size| u32::from_le_bytes(size));
        let bytes = self.inflate(file, &mut MultiGzDecoder::new(&file.bytes[..]), declared as usize)?;
        let kept = file.name.len() - if file.extension() == "gz" { ".gz".len() } else { 0 };
        self.add(File { name: file.name[..kept].into(), bytes }, depth)
    }

    fn unzip(&mut self, file: &File, depth: usize) -> Result<()> {
        let damaged = |cause| damaged_zip(file, cause);
        let mut archive = ZipArchive::new(Cursor::new(&file.bytes[..])).map_err(damaged)?;
        let mut members = Vec::new();
        let mut declared = 0u64;
        for index in 0..archive.len() {
            let member = archive.by_index_data(index).map_err(damaged)?;
            let name = beside(file, tidy(&member.name().map_err(damaged)?).trim_start_matches('/'));
            if member.is_dir() || is_junk(&name) {
                continue;
            }
            #[allow(deprecated)]
            let method = match member.compression() {
                CompressionMethod::Unsupported(12) => Some("bzip2"),
                CompressionMethod::Unsupported(14 | 95) => Some("LZMA"),
                CompressionMethod::Unsupported(9) => Some("Deflate64"),
                CompressionMethod::Unsupported(93) => Some("Zstandard"),
                _ => None,
            };
            if let Some(method) = method {
                let cause =
                    format!("{method} is not read: unpack the file, or zip it with the usual deflate");
                return Err(Error::in_file(&file.name, cause));
            }
            if tu::is_unused(&name) {
                self.files.push(File { name, bytes: Vec::new() });
            } else {
                declared = declared.saturating_add(member.size());
                members.push((index, name, member.size() as usize));
            }
        }
        if declared > self.budget as u64 {
            return Err(too_large(file));
        }
        for (index, name, size) in members {
            let bytes = self.inflate(file, &mut archive.by_index(index).map_err(damaged)?, size)?;
            self.add(File { name, bytes }, depth)?;
        }
        Ok(())
    }

    fn inflate(&mut self, archive: &File, member: &mut dyn Read, declared: usize) -> Result<Vec<u8>> {
        // Doubling a buffer near the limit would take twice the limit, so it grows by steps that stop there.
        let mut step = declared.min(archive.bytes.len().saturating_mul(BEST_RATIO)).min(64 << 20) + 1;
        let mut bytes = Vec::new();
        loop {
            step = step.min(self.budget + 1);
            bytes.reserve_exact(step);
            let read = member.take(step as u64).read_to_end(&mut bytes).map_err(|cause| {
                Error::in_file(&archive.name, format!("the archive is damaged or cut short: {cause}"))
            })?;
            self.budget = self.budget.checked_sub(read).ok_or_else(|| too_large(archive))?;
            if read < step {
                bytes.shrink_to_fit();
                return Ok(bytes);
            }
            step = bytes.len();
        }
    }
}

fn damaged_zip(file: &File, cause: ZipError) -> Error {
    Error::in_file(&file.name, format!("the zip file cannot be read: {cause}"))
}

fn too_large(archive: &File) -> Error {
    let cause = format!("it unpacks to more than the limit of {} MB", limits::FILE_BYTES >> 20);
    Error::in_file(&archive.name, cause)
}

/// A path with single forward slashes and no `.` among its folders.
fn tidy(name: &str) -> String {
    let parts: Vec<_> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    format!("{}{}", if name.starts_with('/') { "/" } else { "" }, parts.join("/"))
}

/// A path that starts in the folder of a file.
fn beside(file: &File, path: &str) -> String {
    format!("{}{path}", &file.name[..file.name.len() - file.base_name().len()])
}

fn is_junk(name: &str) -> bool {
    let base = name.rsplit('/').next().unwrap_or_default().to_ascii_lowercase();
    name.split('/').any(|part| matches!(part, "__MACOSX" | ".git" | ".ipynb_checkpoints"))
        || base.starts_with('.')
        || base.starts_with("~$")
        || base.ends_with('~')
        || matches!(base.as_str(), "thumbs.db" | "desktop.ini")
}
