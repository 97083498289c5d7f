using System.Collections.Generic;

namespace Minics.Regexes;

/// <summary>
/// Numbers the characters as they are met, so that those which a pattern cannot tell apart are one symbol of its Dfa.
/// </summary>
internal sealed class Alphabet
{
    /// <summary>The symbol of any character that has not been met.</summary>
    public const int Unmet = 0;

    public const int Edge = 1;
    public const int LastNewline = 2;

    private static readonly int[] s_unmetPage = new int[256];

    /// <summary>The symbol of each character, by its high byte and then its low.</summary>
    public readonly int[][] Pages = new int[256][];

    private readonly List<CharSet> _classes = new List<CharSet>();
    private readonly HashSet<char> _literals = new HashSet<char>();

    /// <summary>A character's signature says all that the pattern can ask of it.</summary>
    private readonly Dictionary<string, int> _bySignature = new Dictionary<string, int>();

    public Alphabet(Node root)
    {
        for (int i = 1; i < Pages.Length; i++)
            Pages[i] = s_unmetPage;
        Pages[0] = new int[256];
        Survey(root);
    }

    public int Count => LastNewline + 1 + _bySignature.Count;

    public int SymbolOf(char c)
    {
        if (Pages[c >> 8] == s_unmetPage)
            Pages[c >> 8] = new int[256];
        ref int symbol = ref Pages[c >> 8][c & 0xFF];
        if (symbol != Unmet)
            return symbol;
        string signature = SignatureOf(c);
        _bySignature.TryAdd(signature, Count);
        return symbol = _bySignature[signature];
    }

    private void Survey(Node node)
    {
        if (node.Kind == NodeKind.Char)
            _literals.Add(node.Char);
        else if (node.Kind == NodeKind.Set && !_classes.Contains(node.Set))
            _classes.Add(node.Set);
        foreach (Node child in node.Children)
            Survey(child);
    }

    private string SignatureOf(char c)
    {
        if (_literals.Contains(c))
            return c.ToString();
        char[] signature = new char[2 + _classes.Count / 16];
        signature[^1] = (char)Sides.Of(c, isScript: false);
        for (int i = 0; i < _classes.Count; i++)
            signature[i / 16] |= (char)(_classes[i].Contains(c) ? 1 << (i % 16) : 0);
        return new string(signature);
    }
}
