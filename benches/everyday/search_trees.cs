// A generic balanced tree, a trie, and the library's sorted collections.
var random = new Random(17);
var tree = new Tree<int>();
var sorted = new SortedDictionary<int, int>();
var trie = new Trie();
long total = 0;
for (int i = 0; i < 300_000; i++)
{
    int key = random.Next(100_000);
    tree.Add(key);
    sorted[key / 2] = i;
    total += trie.Add(key.ToString()) + (tree.Contains(i) ? 1 : 0);
}
Console.WriteLine($"{total} {sorted.Sum(pair => (long)pair.Key ^ pair.Value)}");

class Trie
{
    readonly Dictionary<char, Trie> children = [];
    int count;

    public int Add(string word)
    {
        Trie node = this;
        foreach (char c in word)
            node = node.children.TryGetValue(c, out Trie? next) ? next : node.children[c] = new Trie();
        return ++node.count;
    }
}

class Tree<T> where T : IComparable<T>
{
    class Node(T key)
    {
        public readonly T Key = key;
        public Node? Left, Right;
        public int Level = 1;
    }

    Node? root;

    public void Add(T key) => root = Add(root, key);

    public bool Contains(T key)
    {
        for (Node? node = root; node != null; node = key.CompareTo(node.Key) < 0 ? node.Left : node.Right)
            if (key.CompareTo(node.Key) == 0)
                return true;
        return false;
    }

    static Node Add(Node? node, T key)
    {
        if (node == null)
            return new Node(key);
        int order = key.CompareTo(node.Key);
        if (order < 0)
            node.Left = Add(node.Left, key);
        else if (order > 0)
            node.Right = Add(node.Right, key);
        if (node.Left is { } left && left.Level == node.Level)
            (node.Left, left.Right, node) = (left.Right, node, left);
        if (node.Right is { Right: { } outer } right && outer.Level == node.Level)
            (node.Right, right.Left, right.Level, node) = (right.Left, node, right.Level + 1, right);
        return node;
    }
}
