//! `Minics.Entries`: the names in folders, and what is known of them. A negative result is an error
//! number, negated.
//!
//! A native that takes both a path and a descriptor uses the descriptor when the path is null.

use rustix::fs::{
    self, Access, AtFlags, CWD, FileType, Mode, RawDir, RenameFlags, Stat, Timespec, Timestamps,
};
use rustix::io::Errno;
use rustix::process;

use super::files::{borrow, done, status};
use super::marshal::{Ref, Text, has_room};

const SEPARATOR: u16 = b'/' as u16;
const DOT: u16 = b'.' as u16;
const TICKS_PER_SECOND: i64 = 10_000_000;
const NANOSECONDS_PER_TICK: i64 = 100;
/// In place of a time: leave it as it is.
const UNCHANGED: i64 = i64::MIN;

/// The layout of `Minics.FileStatus`. Times are in ticks since 1970.
#[derive(Clone, Copy)]
#[repr(C)]
struct FileStatus {
    length: i64,
    device: u64,
    inode: u64,
    accessed: i64,
    written: i64,
    changed: i64,
    mode: u32,
    owner: u32,
    group: u32,
}

impl From<Stat> for FileStatus {
    fn from(file: Stat) -> FileStatus {
        let ticks = |seconds: i64, nanoseconds: u64| {
            seconds
                .saturating_mul(TICKS_PER_SECOND)
                .saturating_add(nanoseconds as i64 / NANOSECONDS_PER_TICK)
        };
        FileStatus {
            length: file.st_size,
            device: file.st_dev,
            inode: file.st_ino,
            accessed: ticks(file.st_atime, file.st_atime_nsec),
            written: ticks(file.st_mtime, file.st_mtime_nsec),
            changed: ticks(file.st_ctime, file.st_ctime_nsec),
            mode: file.st_mode,
            owner: file.st_uid,
            group: file.st_gid,
        }
    }
}

fn timespec(ticks: i64) -> Timespec {
    if ticks == UNCHANGED {
        return Timespec { tv_sec: 0, tv_nsec: fs::UTIME_OMIT };
    }
    let nanoseconds = ticks.rem_euclid(TICKS_PER_SECOND) * NANOSECONDS_PER_TICK;
    Timespec { tv_sec: ticks.div_euclid(TICKS_PER_SECOND), tv_nsec: nanoseconds }
}

/// As many entries as one read of the folder gives: for each, a letter for its kind, its name and a
/// slash.
fn next_entries(folder: i32, buffer_size: usize) -> Result<String, Errno> {
    let mut buffer = Vec::with_capacity(buffer_size);
    let mut entries = RawDir::new(borrow(folder), buffer.spare_capacity_mut());
    let mut text = String::new();
    while let Some(entry) = entries.next() {
        let entry = entry?;
        text.push(match entry.file_type() {
            FileType::Directory => 'd',
            FileType::Symlink | FileType::Unknown => '?',
            _ => 'f',
        });
        text.push_str(&entry.file_name().to_string_lossy());
        text.push('/');
        if entries.is_buffer_empty() {
            break;
        }
    }
    Ok(text)
}

fn current_folder() -> Result<String, Errno> {
    process::getcwd(Vec::new()).map(|path| path.to_string_lossy().into_owned())
}

/// A rooted path without `.`, `..` or doubled separators. It ends in a separator if it did before.
fn resolve(path: &[u16]) -> Result<Vec<u16>, Errno> {
    if path.is_empty() || path.contains(&0) {
        return Err(Errno::INVAL);
    }
    let folder =
        if path[0] == SEPARATOR { Vec::new() } else { current_folder()?.encode_utf16().collect() };
    let mut resolved = Vec::with_capacity(folder.len() + path.len() + 1);
    for name in [&folder, path].into_iter().flat_map(|part| part.split(|&unit| unit == SEPARATOR)) {
        match name {
            [] | [DOT] => {}
            [DOT, DOT] => {
                resolved.truncate(resolved.iter().rposition(|&unit| unit == SEPARATOR).unwrap_or(0))
            }
            _ => {
                resolved.push(SEPARATOR);
                resolved.extend_from_slice(name);
            }
        }
    }
    if resolved.is_empty() || path.ends_with(&[SEPARATOR]) {
        resolved.push(SEPARATOR);
    }
    Ok(resolved)
}

/// Whether it starts at the root, and has no NUL, and no name that is empty or starts with a dot.
fn is_resolved(path: &[u16]) -> bool {
    let [SEPARATOR, rest @ ..] = path else { return false };
    let is_odd = |(&before, &unit): (&u16, &u16)| {
        (unit == 0) | (before == SEPARATOR) & ((unit == SEPARATOR) | (unit == DOT))
    };
    !path.iter().zip(rest).fold(false, |found, pair| found | is_odd(pair))
}

/// Gives the text, or null with the error in `outcome`.
fn text_or_status(result: Result<String, Errno>, outcome: Ref<i64>) -> Text {
    outcome.set(status(result.as_ref().map_err(|&error| error), |_| 0));
    result.ok().into()
}

natives! {
    "Entries.Status" => fn file_status(path: Text, descriptor: i32, follow_link: bool, result: Ref<FileStatus>) -> i64 {
        let file = match (path.is_null(), follow_link) {
            (true, _) => fs::fstat(borrow(descriptor)),
            (false, true) => fs::stat(path.decode()),
            (false, false) => fs::lstat(path.decode()),
        };
        done(file.map(|file| result.set(file.into())))
    }
    "Entries.PermissionShift" => fn permission_shift(owner: u32, group: u32) -> i32 {
        let is_member = || {
            let others = process::getgroups().unwrap_or_default();
            others.into_iter().chain([process::getegid()]).any(|each| each.as_raw() == group)
        };
        if process::geteuid().as_raw() == owner {
            6
        } else if is_member() {
            3
        } else {
            0
        }
    }
    "Entries.SetPermissions" => fn set_permissions(path: Text, descriptor: i32, permissions: u32) -> i64 {
        let mode = Mode::from_raw_mode(permissions);
        done(if path.is_null() { fs::fchmod(borrow(descriptor), mode) } else { fs::chmod(path.decode(), mode) })
    }
    "Entries.SetTimes" => fn set_times(path: Text, descriptor: i32, accessed: i64, written: i64) -> i64 {
        let times = Timestamps { last_access: timespec(accessed), last_modification: timespec(written) };
        if path.is_null() {
            return done(fs::futimens(borrow(descriptor), &times));
        }
        done(fs::utimensat(CWD, path.decode(), &times, AtFlags::SYMLINK_NOFOLLOW))
    }
    "Entries.Allows" => fn allows(path: Text, writing: bool) -> bool {
        fs::access(path.decode(), if writing { Access::WRITE_OK } else { Access::READ_OK }).is_ok()
    }
    "Entries.Space" => fn space(path: Text, kind: i32) -> i64 {
        status(fs::statvfs(path.decode()), |drive| {
            ([drive.f_blocks, drive.f_bfree, drive.f_bavail][kind.clamp(0, 2) as usize] * drive.f_frsize) as i64
        })
    }
    "Entries.Delete" => fn delete(path: Text) -> i64 {
        done(fs::unlink(path.decode()))
    }
    "Entries.Rename" => fn rename(from: Text, to: Text, overwrite: bool) -> i64 {
        let flags = if overwrite { RenameFlags::empty() } else { RenameFlags::NOREPLACE };
        done(fs::renameat_with(CWD, from.decode(), CWD, to.decode(), flags))
    }
    "Entries.CreateHardLink" => fn create_hard_link(target: Text, path: Text) -> i64 {
        done(fs::link(target.decode(), path.decode()))
    }
    "Entries.CreateLink" => fn create_link(target: Text, path: Text) -> i64 {
        done(fs::symlink(target.decode(), path.decode()))
    }
    "Entries.LinkTarget" => fn link_target(path: Text, outcome: Ref<i64>) -> Text {
        let target = fs::readlink(path.decode(), Vec::new());
        text_or_status(target.map(|target| target.to_string_lossy().into_owned()), outcome)
    }
    "Entries.CreateFolder" => fn create_folder(path: Text, permissions: u32) -> i64 {
        done(fs::mkdir(path.decode(), Mode::from_raw_mode(permissions)))
    }
    "Entries.DeleteFolder" => fn delete_folder(path: Text) -> i64 {
        done(fs::rmdir(path.decode()))
    }
    "Entries.List" => fn list(folder: i32, buffer_size: i32, outcome: Ref<i64>) -> Text {
        text_or_status(next_entries(folder, buffer_size as usize), outcome)
    }
    "Entries.CurrentFolder" => fn get_current_folder(outcome: Ref<i64>) -> Text {
        text_or_status(current_folder(), outcome)
    }
    "Entries.FullPath" => fn full_path(path: Text) -> Text {
        // Every path comes here first, so this also makes room for the copies that other natives
        // take.
        if !has_room(16 * path.units().len()) {
            return Text::NULL;
        }
        if is_resolved(path.units()) {
            return path;
        }
        match resolve(path.units()) {
            Ok(resolved) if resolved == path.units() => path,
            Ok(resolved) => Text::from_units(&resolved),
            Err(_) => Text::NULL,
        }
    }
    "Entries.SetCurrentFolder" => fn set_current_folder(path: Text) -> i64 {
        done(process::chdir(path.decode()))
    }
}
