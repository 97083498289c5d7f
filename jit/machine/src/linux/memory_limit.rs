//! How much memory the process may use: the machine's, or less in a container (cgroups(7)).

use std::fs;
use std::path::Path;

use super::memory::PAGE;

pub fn available_memory() -> usize {
    // SAFETY: `sysconf` only reads.
    let physical = unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) } as usize * PAGE;
    let membership = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let read = |path: &Path| fs::read_to_string(Path::new("/sys/fs/cgroup").join(path)).ok();
    group_limit(&membership, read).map_or(physical, |limit| limit.min(physical))
}

/// The least limit of the process's group and of those above it. In a container, the mount's root
/// is the container's own group, whatever path `membership` gives. `read` takes a path below the
/// mount.
fn group_limit(membership: &str, read: impl Fn(&Path) -> Option<String>) -> Option<usize> {
    let limits = membership.lines().filter_map(|line| {
        let (_hierarchy, rest) = line.split_once(':')?;
        let (controllers, group) = rest.split_once(':')?;
        let (folder, file) = match controllers {
            "" => ("", "memory.max"),
            _ if controllers.split(',').any(|name| name == "memory") => {
                ("memory", "memory.limit_in_bytes")
            }
            _ => return None,
        };
        let groups = Path::new(group.trim_start_matches('/')).ancestors();
        groups
            .filter_map(|group| {
                read(&Path::new(folder).join(group).join(file))?.trim().parse().ok()
            })
            .min()
    });
    limits.min()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit(membership: &str, files: &[(&str, &str)]) -> Option<usize> {
        group_limit(membership, |path| {
            Some(files.iter().find(|(name, _)| Path::new(name) == path)?.1.to_owned())
        })
    }

    #[test]
    fn the_least_limit_on_the_way_to_the_root_counts() {
        let files =
            [("a/b/memory.max", "max\n"), ("a/memory.max", "1000\n"), ("memory.max", "5000\n")];
        assert_eq!(limit("0::/a/b\n", &files), Some(1000));
        assert_eq!(limit("0::/\n", &files), Some(5000));
        assert_eq!(limit("0::/a/b\n", &files[..1]), None);
    }

    #[test]
    fn a_container_of_version_one_has_its_limit_at_the_root() {
        let files = [("memory/memory.limit_in_bytes", "2000\n")];
        assert_eq!(
            limit("5:cpu,cpuacct:/docker/x\n4:memory:/docker/x\n0::/\n", &files),
            Some(2000)
        );
    }
}
