//! Which of a set of nested ranges is innermost at each point, in one sweep.

use std::cmp::Reverse;
use std::ops::Range;

pub struct Nesting {
    /// For each point, the innermost range that holds it.
    pub innermost: Vec<Option<usize>>,
    /// For each range, the next one around it.
    pub parents: Vec<Option<usize>>,
}

/// `points` must ascend, and include the start of each range. A range may be absent. Of equal
/// ranges, the earlier is the inner, as in a method's table of exception regions.
pub fn of(ranges: &[Option<Range<u32>>], points: &[u32]) -> Nesting {
    let present = ranges.iter().enumerate().filter_map(|(index, it)| Some((index, it.as_ref()?)));
    let mut outermost_first: Vec<(usize, &Range<u32>)> = present.collect();
    outermost_first.sort_by_key(|&(index, range)| (range.start, Reverse((range.end, index))));

    let mut waiting = outermost_first.into_iter().peekable();
    let mut open: Vec<(usize, &Range<u32>)> = Vec::new();
    let mut parents = vec![None; ranges.len()];
    let mut innermost = Vec::with_capacity(points.len());
    for &point in points {
        while open.pop_if(|(_, range)| range.end <= point).is_some() {}
        while let Some((index, range)) = waiting.next_if(|(_, range)| range.start <= point) {
            if range.contains(&point) {
                parents[index] = open.last().map(|&(outer, _)| outer);
                open.push((index, range));
            }
        }
        innermost.push(open.last().map(|&(index, _)| index));
    }
    Nesting { innermost, parents }
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_ranges_nest_in_their_order_and_absent_ones_are_skipped() {
        let ranges = [Some(2..4), Some(2..4), None, Some(0..8), Some(8..9)];
        let nesting = super::of(&ranges, &[0, 2, 4, 8, 9]);
        assert_eq!(nesting.innermost, [Some(3), Some(0), Some(3), Some(4), None]);
        assert_eq!(nesting.parents, [Some(1), Some(3), None, None, None]);
    }
}
