using System;
using System.IO;

namespace Minics.IO;

/// <summary>
/// A pattern of file names. It is run as an automaton whose states are the positions in the pattern, all that can be
/// reached at once, so matching takes no longer than the product of the two lengths.
/// </summary>
internal sealed class NamePattern
{
    private enum Kind : byte
    {
        Literal,

        /// <summary>Any one character.</summary>
        One,

        /// <summary>Any run of characters.</summary>
        Run,

        /// <summary>Win32's `?`: a character other than a dot, or nothing before a dot or the end.</summary>
        OneOfPart,

        /// <summary>Win32's final `*.`: a run that does not take the name's last dot.</summary>
        RunWithoutExtension,

        /// <summary>Win32's dot before a wildcard: a dot, or nothing at the end.</summary>
        DotOrEnd,
    }

    private readonly Kind[] _kinds;
    private readonly char[] _letters;
    private bool[] _reached;
    private readonly bool _ignoresCase;
    private readonly int _length;

    public NamePattern(string pattern, MatchType type, bool ignoresCase)
    {
        if (type == MatchType.Win32 && pattern is "" or "." or "*.*")
            pattern = "*";
        _kinds = new Kind[pattern.Length];
        _letters = new char[pattern.Length];
        _reached = new bool[pattern.Length + 1];
        _ignoresCase = ignoresCase;
        for (int at = 0; at < pattern.Length; at++)
        {
            Kind kind = type == MatchType.Win32 ? Win32Kind(pattern, at) : SimpleKind(pattern[at]);
            bool isEscape = type == MatchType.Simple && pattern[at] == '\\' && at + 1 < pattern.Length;
            if (isEscape || kind == Kind.RunWithoutExtension)
                at++;
            _kinds[_length] = kind;
            _letters[_length++] = Folded(pattern[at]);
        }
    }

    /// <summary>One that can match while this one does, on another thread.</summary>
    public NamePattern Copy()
    {
        var copy = (NamePattern)MemberwiseClone();
        copy._reached = new bool[_reached.Length];
        return copy;
    }

    public bool Matches(ReadOnlySpan<char> name)
    {
        if (_length == 1 && _kinds[0] == Kind.Run)
            return true;
        bool[] reached = _reached;
        for (int state = 0; state < reached.Length; state++)
            reached[state] = state == 0;
        int lastDot = name.LastIndexOf('.');
        for (int at = 0; at < name.Length; at++)
        {
            SkipEmptyMatches(name[at] == '.', isAtEnd: false);
            if (!Advance(Folded(name[at]), at == lastDot, at == name.Length - 1))
                return false;
        }
        SkipEmptyMatches(isAtDot: false, isAtEnd: true);
        return reached[_length];
    }

    private static Kind SimpleKind(char letter) => letter switch
    {
        '*' => Kind.Run,
        '?' => Kind.One,
        _ => Kind.Literal
    };

    private static Kind Win32Kind(string pattern, int at) => pattern[at] switch
    {
        '*' => at == pattern.Length - 2 && pattern[at + 1] == '.' ? Kind.RunWithoutExtension : Kind.Run,
        '?' => Kind.OneOfPart,
        '.' when at + 1 < pattern.Length && pattern[at + 1] is '*' or '?' => Kind.DotOrEnd,
        _ => Kind.Literal
    };

    private char Folded(char letter) => _ignoresCase ? char.ToUpperInvariant(letter) : letter;

    private void SkipEmptyMatches(bool isAtDot, bool isAtEnd)
    {
        for (int state = 0; state < _length; state++)
        {
            _reached[state + 1] |= _reached[state] && _kinds[state] switch
            {
                Kind.Run or Kind.RunWithoutExtension => true,
                Kind.OneOfPart => isAtDot || isAtEnd,
                Kind.DotOrEnd => isAtEnd,
                _ => false
            };
        }
    }

    /// <summary>
    /// Takes one letter, from the last state back so that each moves once. False if no state is left.
    /// </summary>
    private bool Advance(char letter, bool isLastDot, bool endsName)
    {
        // Win32 pays no heed to a dot that ends a name.
        bool startsExtension = isLastDot && !endsName;
        bool isAlive = false;
        _reached[_length] = false;
        for (int state = _length - 1; state >= 0; state--)
        {
            if (!_reached[state])
                continue;
            Kind kind = _kinds[state];
            bool stays = kind == Kind.Run || (kind == Kind.RunWithoutExtension && !startsExtension);
            bool moves = kind switch
            {
                Kind.Literal or Kind.DotOrEnd => letter == _letters[state],
                Kind.OneOfPart => letter != '.' || (endsName && state == _length - 1),
                _ => kind == Kind.One
            };
            _reached[state] = stays;
            _reached[state + 1] |= moves;
            isAlive |= stays || moves;
        }
        return isAlive;
    }
}
