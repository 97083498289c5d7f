using System.Collections.Generic;
using Minics.Regexes;

namespace System.Text.RegularExpressions;

public partial class Regex
{
    public string Replace(string input, string replacement) => Replace(input, replacement, -1);

    public string Replace(string input, string replacement, int count) =>
        Replace(input, replacement, count, StartOf(input));

    public string Replace(string input, string replacement, int count, int startat)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        ArgumentNullException.ThrowIfNull(replacement, nameof(replacement));
        Replacement parsed = Parsed(replacement);
        return Substitute(input, count, startat, (result, matcher) => parsed.AppendTo(result, input, matcher));
    }

    public string Replace(string input, MatchEvaluator evaluator) => Replace(input, evaluator, -1);

    public string Replace(string input, MatchEvaluator evaluator, int count) =>
        Replace(input, evaluator, count, StartOf(input));

    public string Replace(string input, MatchEvaluator evaluator, int count, int startat)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        ArgumentNullException.ThrowIfNull(evaluator, nameof(evaluator));
        return Substitute(input, count, startat, Evaluate);

        void Evaluate(StringBuilder result, Matcher matcher) =>
            result.Append(evaluator(new Match(this, matcher, input, 0, input.Length)));
    }

    public string[] Split(string input) => Split(input, 0);
    public string[] Split(string input, int count) => Split(input, count, StartOf(input));

    public string[] Split(string input, int count, int startat)
    {
        ArgumentNullException.ThrowIfNull(input, nameof(input));
        CheckCount(count, least: 0);
        return Cut(input, count - 1, startat, (pieces, matcher) =>
        {
            for (int group = 1; group < _program.Groups; group++)
            {
                if (matcher.TryGetLast(group, out int start, out int end))
                    pieces.Add(input[start..end]);
            }
        });
    }

    internal Replacement Parsed(string replacement) =>
        _lastReplacement is { } last && last.Pattern == replacement
            ? last
            : _lastReplacement = new Replacement(replacement, Options, _groups);

    private static void CheckCount(int count, int least)
    {
        if (count < least)
            throw new ArgumentOutOfRangeException(nameof(count), "Count cannot be less than -1.");
    }

    private string Substitute(string input, int count, int startat, Action<StringBuilder, Matcher> append)
    {
        CheckCount(count, least: -1);
        var result = new StringBuilder();
        if (RightToLeft)
        {
            return string.Concat(Cut(input, count, startat, (pieces, matcher) =>
            {
                append(result.Clear(), matcher);
                pieces.Add(result.ToString());
            }));
        }
        int copied = 0;
        int found = EachMatch(input, count, startat, matcher =>
        {
            append(result.Append(input, copied, matcher.Start - copied), matcher);
            copied = matcher.End;
        });
        return found == 0 ? input : result.Append(input, copied, input.Length - copied).ToString();
    }

    /// <summary>The text around the first `count` matches, with whatever `between` adds in place of each.</summary>
    private string[] Cut(string input, int count, int startat, Action<List<string>, Matcher> between)
    {
        var pieces = new List<string>();
        int start = 0;
        int end = input.Length;
        EachMatch(input, count, startat, matcher =>
        {
            pieces.Add(RightToLeft ? input[matcher.End..end] : input[start..matcher.Start]);
            between(pieces, matcher);
            if (RightToLeft)
                end = matcher.Start;
            else
                start = matcher.End;
        });
        pieces.Add(input[start..end]);
        if (RightToLeft)
            pieces.Reverse();
        return pieces.ToArray();
    }
}
