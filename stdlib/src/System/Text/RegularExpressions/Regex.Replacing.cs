using System.Buffers;
using System.Collections.Generic;
using Minics;
using Minics.Regexes;

namespace System.Text.RegularExpressions;

public partial class Regex
{
    private const int UsualResultSize = 256;

    /// <summary>The pool would hold on to a larger buffer for good.</summary>
    private const int LargestRented = 1 << 20;

    public string Replace(string input, string replacement) => Replace(input, replacement, -1);

    public string Replace(string input, string replacement, int count) =>
        Replace(input, replacement, count, StartOf(input));

    public string Replace(string input, string replacement, int count, int startat)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        ArgumentNullException.ThrowIfNull(replacement, nameof(replacement));
        return Substitute(input, _pattern.Parsed(replacement), null, count, startat);
    }

    public string Replace(string input, MatchEvaluator evaluator) => Replace(input, evaluator, -1);

    public string Replace(string input, MatchEvaluator evaluator, int count) =>
        Replace(input, evaluator, count, StartOf(input));

    public string Replace(string input, MatchEvaluator evaluator, int count, int startat)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        ArgumentNullException.ThrowIfNull(evaluator, nameof(evaluator));
        return Substitute(input, null, evaluator, count, startat);
    }

    public string[] Split(string input) => Split(input, 0);
    public string[] Split(string input, int count) => Split(input, count, StartOf(input));

    public string[] Split(string input, int count, int startat)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        CheckCount(count, least: 0);
        CheckStart(input, startat);
        var search = new Search(this, input, input, Needs.Groups);
        var pieces = new List<string>();
        int passed = StartOf(input);
        for (bool isFound = count != 1 && search.Find(startat); isFound; isFound = --count != 1 && search.FindNext())
        {
            pieces.Add(TextUpToMatch(ref search, ref passed).ToString());
            CaptureTable captures = search.Workspace.Captures.Table;
            for (int group = 1; group < _pattern.GroupCount; group++)
            {
                if (captures.Last(group) is not CaptureTable.None and var entry)
                    pieces.Add(captures.TextOf(entry, input).ToString());
            }
        }
        pieces.Add(RightToLeft ? input[..passed] : input[passed..]);
        if (RightToLeft)
            pieces.Reverse();
        return pieces.ToArray();
    }

    private static void CheckCount(int count, int least)
    {
        if (count < least)
            throw new ArgumentOutOfRangeException(nameof(count), "Count cannot be less than -1.");
    }

    /// <summary>The text from as far as has been passed up to the last match, which is then passed too.</summary>
    private ReadOnlySpan<char> TextUpToMatch(scoped ref Search search, scoped ref int passed)
    {
        ReadOnlySpan<char> between = RightToLeft ? search.Text[search.End..passed] : search.Text[passed..search.Start];
        passed = RightToLeft ? search.Start : search.End;
        return between;
    }

    /// <summary>
    /// Replaces the first `count` matches, or all for -1, by a replacement or else by what an evaluator gives. From
    /// right to left, each piece is added backwards, and the whole is turned round at the end.
    /// </summary>
    private string Substitute(string input, Replacement replacement, MatchEvaluator evaluator, int count, int startat)
    {
        CheckCount(count, least: -1);
        CheckStart(input, startat);
        Needs needs = replacement is { ReadsGroups: false } ? Needs.Bounds : Needs.Groups;
        var search = new Search(this, input, input, needs);
        if (count == 0 || !search.Find(startat))
            return input;
        bool rents = input.Length is > UsualResultSize and <= LargestRented;
        char[] rented = rents ? ArrayPool<char>.Shared.Rent(input.Length) : null;
        var result = new TextBuffer(rents ? rented : stackalloc char[UsualResultSize]);
        int passed = StartOf(input);
        do
        {
            int before = result.Length;
            result.Append(TextUpToMatch(ref search, ref passed));
            int middle = result.Length;
            if (replacement != null)
                replacement.AppendTo(ref result, input, search.Start, search.End, search.Workspace.Captures.Table);
            else
                result.Append(evaluator(new Match(this, ref search, input, 0)));
            if (RightToLeft)
            {
                result.Text[before..middle].Reverse();
                result.Text[middle..].Reverse();
            }
        }
        while (--count != 0 && search.FindNext());
        if (RightToLeft)
            result.Text.Reverse();
        string whole = RightToLeft
            ? string.Concat(input.AsSpan(0, passed), result.Text)
            : string.Concat(result.Text, input.AsSpan(passed));
        if (rents)
            ArrayPool<char>.Shared.Return(rented);
        return whole;
    }
}
