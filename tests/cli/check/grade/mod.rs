//! `labday grade` on made-up downloads, and `check` on the servers themselves.

mod autograders;
mod feedback;
mod hand_ins;
mod marks;
mod servers;
mod students;

use std::io::{Cursor, Read, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{edited, has_jdk, plain, put, reports, text};

const FILE: &str = "SuperTicTacToe.java";

pub type Entry = (String, Vec<u8>);

/// The exercise is the one that is quickest to judge. `FILE` in a name stands for its file.
pub fn entry(name: &str, content: impl AsRef<[u8]>) -> Entry {
    (name.replace("FILE", FILE), content.as_ref().to_owned())
}

fn right() -> String {
    plain(FILE)
}

fn wrong() -> String {
    edited(&right(), "return false;", "return true;")
}

pub fn zip(entries: &[Entry]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in entries {
        writer
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn tar(entries: &[Entry]) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for (name, content) in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        builder
            .append_data(&mut header, name, &content[..])
            .unwrap();
    }
    builder.into_inner().unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// The name and the text of each entry.
fn unzip(bytes: Vec<u8>) -> Vec<(String, String)> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let mut file = archive.by_index(index).unwrap();
        let mut text = String::new();
        file.read_to_string(&mut text).unwrap();
        entries.push((file.name().unwrap().to_string(), text));
    }
    entries
}

fn rows(stdout: &str) -> Vec<Value> {
    let lines = stdout.lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
