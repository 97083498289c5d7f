//! Trees that grow at their leaves, and in which a search among a node's ancestors takes
//! logarithmic time.
//!
//! Each node has one pointer that skips ahead. If its parent's skip is as long as the skip after
//! that, it skips to where the two end; otherwise it goes to the parent. So the lengths along any
//! path are the digits of a skew-binary number, and there are logarithmically many.

#[derive(Clone, Copy)]
struct Node {
    /// A root is its own parent.
    parent: u32,
    skip: u32,
    depth: u32,
}

/// Nodes are numbered from zero, as they are added.
#[derive(Default)]
pub struct Forest {
    nodes: Vec<Node>,
}

impl Forest {
    pub fn with_capacity(capacity: usize) -> Forest {
        Forest { nodes: Vec::with_capacity(capacity) }
    }

    pub fn clear(&mut self) {
        self.nodes.clear();
    }

    pub fn add(&mut self, parent: Option<u32>) {
        let Some(parent) = parent else {
            let root = self.nodes.len() as u32;
            return self.nodes.push(Node { parent: root, skip: root, depth: 0 });
        };
        let first = self.nodes[parent as usize];
        let second = self.nodes[first.skip as usize];
        let third = self.nodes[second.skip as usize];
        let are_equal = first.depth - second.depth == second.depth - third.depth;
        let skip = if are_equal { second.skip } else { parent };
        self.nodes.push(Node { parent, skip, depth: first.depth + 1 });
    }

    pub fn parent(&self, node: u32) -> Option<u32> {
        let parent = self.nodes[node as usize].parent;
        if parent == node { None } else { Some(parent) }
    }

    /// The lowest of a node and its ancestors that passes a test, which all above it must pass too.
    pub fn lowest(&self, mut node: u32, passes: impl Fn(u32) -> bool) -> Option<u32> {
        while !passes(node) {
            let parent = self.parent(node)?;
            let skip = self.nodes[node as usize].skip;
            node = if skip == parent || passes(skip) { parent } else { skip };
        }
        Some(node)
    }
}
