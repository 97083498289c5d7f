//! `Minics.Zones`: the system's time zone files (RFC 8536), each read when a program first asks for
//! it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::marshal::{Ref, Text};

const NOT_FOUND: i32 = -1;
const NOT_A_ZONE: i32 = -2;

/// The zones read so far, with their files. The library knows a zone by its index.
fn opened() -> MutexGuard<'static, Vec<(PathBuf, TimeZone)>> {
    static OPENED: Mutex<Vec<(PathBuf, TimeZone)>> = Mutex::new(Vec::new());
    OPENED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn open(path: PathBuf) -> i32 {
    let mut zones = opened();
    if let Some(index) = zones.iter().position(|(known, _)| *known == path) {
        return index as i32;
    }
    if !path.is_file() {
        return NOT_FOUND;
    }
    let Ok(bytes) = fs::read(&path) else { return NOT_FOUND };
    let Ok(zone) = TimeZone::tzif("", &bytes) else { return NOT_A_ZONE };
    zones.push((path, zone));
    zones.len() as i32 - 1
}

/// The name in the database of a zone's file: that of its link's target, or else that of a file
/// with the same bytes.
fn name_of(file: &Path, folder: &Path) -> Option<String> {
    let linked = fs::read_link(file).ok().and_then(|target| {
        let (_, name) = target.to_str()?.rsplit_once(folder.to_str()?.trim_end_matches('/'))?;
        Some(name.trim_start_matches('/').to_owned())
    });
    linked.or_else(|| {
        let twin = find_twin(folder, &fs::read(file).ok()?)?;
        Some(twin.strip_prefix(folder).ok()?.to_str()?.to_owned())
    })
}

fn find_twin(folder: &Path, bytes: &[u8]) -> Option<PathBuf> {
    let entries = fs::read_dir(folder).ok()?.flatten();
    entries
        .filter(|entry| entry.file_name() != "localtime" && entry.file_name() != "posixrules")
        .find_map(|entry| {
            let path = entry.path();
            if entry.file_type().ok()?.is_dir() {
                return find_twin(&path, bytes);
            }
            (fs::read(&path).ok()? == bytes).then_some(path)
        })
}

natives! {
    "Zones.OpenFile" => fn open_file(path: Text) -> i32 {
        open(path.decode().into())
    }
    "Zones.NameOf" => fn zone_name(file: Text, folder: Text) -> Text {
        name_of(Path::new(&file.decode()), Path::new(&folder.decode())).into()
    }
    "Zones.Period" => fn period(zone: i32, second: i64, start: Ref<i64>, end: Ref<i64>, is_summer: Ref<bool>) -> i32 {
        let zones = opened();
        let zone = &zones[zone as usize].1;
        let last = Timestamp::MAX.as_second() - 1;
        let at = |second| Timestamp::from_second(second).unwrap_or(Timestamp::MIN);
        let moment = at(second.min(last));
        // `preceding` leaves out a transition at the very moment that it is given.
        let before = zone.preceding(at(moment.as_second() + 1)).next();
        let after = zone.following(moment).next();
        start.set(before.map_or(i64::MIN, |transition| transition.timestamp().as_second()));
        end.set(after.map_or(i64::MAX, |transition| transition.timestamp().as_second()));
        let info = zone.to_offset_info(moment);
        is_summer.set(info.dst().is_dst());
        info.offset().seconds()
    }
}
