using System;
using System.Collections.Generic;
using System.Text;
using System.Text.RegularExpressions;

namespace Minics.Regexes;

/// <summary>A replacement pattern, such as `$2, ${name}`.</summary>
internal sealed class Replacement
{
    private const int TextBefore = -1;
    private const int TextAfter = -2;
    private const int WholeText = -3;
    private const int Nothing = -4;

    public readonly string Pattern;

    /// <summary>Each is some plain text, and then a group's index or one of the constants.</summary>
    private readonly List<(string Text, int Substitution)> _parts = new();

    /// <summary>The plain text after the last substitution.</summary>
    private readonly string _tail;

    public Replacement(string pattern, RegexOptions options, GroupTable groups)
    {
        Pattern = pattern;
        var reader = new PatternReader(pattern, options);
        var plain = new StringBuilder();
        while (!reader.AtEnd)
        {
            char c = pattern[reader.Position++];
            int resume = reader.Position;
            if (c != '$' || reader.Take('$'))
            {
                plain.Append(c);
            }
            else if (Substitution(reader, groups) is not Nothing and var substitution)
            {
                _parts.Add((plain.ToString(), substitution));
                ReadsGroups |= substitution > 0;
                plain.Clear();
            }
            else
            {
                plain.Append(c);
                reader.Position = resume;
            }
        }
        _tail = plain.ToString();
    }

    /// <summary>Whether it needs the captures of a match, and not only its bounds.</summary>
    public bool ReadsGroups { get; }

    public void AppendTo(ref TextBuffer result, ReadOnlySpan<char> text, int start, int end, CaptureTable captures)
    {
        foreach ((string plain, int substitution) in _parts)
        {
            result.Append(plain);
            result.Append(substitution switch
            {
                0 => text[start..end],
                TextBefore => text[..start],
                TextAfter => text[end..],
                WholeText => text,
                _ => captures.TextOf(captures.Last(substitution), text),
            });
        }
        result.Append(_tail);
    }

    /// <summary>What the characters after a `$` stand for.</summary>
    private static int Substitution(PatternReader reader, GroupTable groups)
    {
        int group;
        if (reader.Take('{'))
        {
            group = groups.IndexOf(reader.Name());
            return group >= 0 && reader.Take('}') ? group : Nothing;
        }
        if (char.IsAsciiDigit(reader.Peek()))
        {
            group = reader.Has(RegexOptions.ECMAScript)
                ? LongestGroup(reader, groups)
                : groups.IndexOf(reader.Number());
            return group >= 0 ? group : Nothing;
        }
        char symbol = reader.Peek();
        reader.Take(symbol);
        return symbol switch
        {
            '&' => 0,
            '`' => TextBefore,
            '\'' => TextAfter,
            '+' => groups.Numbers.Count - 1,
            '_' => WholeText,
            _ => Nothing,
        };
    }

    /// <summary>ECMAScript takes the most digits that number a group.</summary>
    private static int LongestGroup(PatternReader reader, GroupTable groups)
    {
        int start = reader.Position;
        for (int number = reader.Number(); reader.Position > start; number /= 10)
        {
            if (groups.IndexOf(number) is >= 0 and var group)
                return group;
            reader.Position--;
        }
        return -1;
    }
}
