//! An adjacency array: many short lists, numbered from 0 and stored end to end in one allocation.

use std::ops::Index;

#[derive(Clone, Debug)]
pub struct Adjacency<T> {
    /// List `i` is `items[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Adjacency<T> {
    pub fn new() -> Self {
        Adjacency { bounds: vec![0], items: Vec::new() }
    }

    /// Sorts `(list, item)` pairs into `lists` lists, keeping their order.
    pub fn grouped(lists: usize, pairs: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        let mut bounds = vec![0; lists + 2];
        pairs.clone().for_each(|(list, _)| bounds[list as usize + 2] += 1);
        (2..bounds.len()).for_each(|i| bounds[i] += bounds[i - 1]);
        let mut items = vec![T::default(); bounds[lists + 1] as usize];
        pairs.for_each(|(list, item)| {
            let next = &mut bounds[list as usize + 1];
            items[*next as usize] = item;
            *next += 1;
        });
        bounds.pop();
        Adjacency { bounds, items }
    }

    /// Adds a list after the last.
    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.bounds.push(self.items.len() as u32);
    }

    /// The number of lists.
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The number of items in all the lists together.
    pub fn total(&self) -> usize {
        self.items.len()
    }

    /// The index of an item among the items of all the lists, for tables with an entry per item.
    pub fn place_of(&self, list: u32, item: T) -> usize
    where
        T: PartialEq,
    {
        self.bounds[list as usize] as usize
            + self[list].iter().take_while(|&&it| it != item).count()
    }

    /// Every item, as a `(list, item)` pair.
    pub fn pairs(&self) -> impl Iterator<Item = (u32, T)> + Clone {
        (0..self.len() as u32).flat_map(|list| self[list].iter().map(move |&item| (list, item)))
    }
}

impl Adjacency<u32> {
    /// If these are the successors of each node, the predecessors of each, in order.
    pub fn reversed(&self) -> Self {
        Adjacency::grouped(self.len(), self.pairs().map(|(from, to)| (to, from)))
    }
}

impl<T> Index<u32> for Adjacency<T> {
    type Output = [T];

    #[inline(always)]
    fn index(&self, list: u32) -> &[T] {
        let list = list as usize;
        &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize]
    }
}

/// Removes the nodes that have at most one neighbour left, until none has, and returns them in that
/// order. Every link between two of the `nodes` must be listed at both its ends.
pub fn peeled(neighbours: &Adjacency<u32>, nodes: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut degrees = Vec::from_iter((0..neighbours.len() as u32).map(|it| neighbours[it].len()));
    let (mut leaves, mut done) = (Vec::from_iter(nodes.filter(|&it| degrees[it as usize] <= 1)), 0);
    while let Some(&leaf) = leaves.get(done) {
        for &other in &neighbours[leaf] {
            degrees[other as usize] -= 1;
            leaves.extend((degrees[other as usize] == 1).then_some(other));
        }
        done += 1;
    }
    leaves
}
