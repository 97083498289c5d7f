using Minics;
using Minics.Regexes;

namespace System.Text.RegularExpressions;

public class Match : Group
{
    internal readonly Regex _regex;
    internal readonly Group[] _groups;
    private readonly int _first;
    private readonly int _end;
    private GroupCollection _collection;

    internal Match(Regex regex, Matcher matcher, string text, int first, int end)
        : base(text, "0", new[] { matcher.Start, matcher.End })
    {
        _regex = regex;
        _first = first;
        _end = end;
        _groups = new Group[regex._groups.Names.Count];
        _groups[0] = this;
        for (int i = 1; i < _groups.Length; i++)
            _groups[i] = new Group(text, regex._groups.Names[i], matcher.CapturesOf(i));
    }

    private Match() : base("", "0", Array.Empty<int>()) => _groups = new Group[] { this };

    public static Match Empty { get; } = new Match();

    public virtual GroupCollection Groups => _collection ?? (_collection = new GroupCollection(this));

    public Match NextMatch()
    {
        if (_regex == null)
            return this;
        int from = _regex.RightToLeft ? Index : Index + Length;
        return _regex.Find(_text, _first, _end, from, Length > 0 ? from : _regex.RightToLeft ? from - 1 : from + 1);
    }

    public virtual string Result(string replacement)
    {
        ArgumentNullException.ThrowIfNull(replacement, nameof(replacement));
        if (_regex == null)
            throw new NotSupportedException("Result cannot be called on a failed Match.");
        if (replacement.IndexOf('$') < 0)
            return replacement;
        var result = new StringBuilder();
        for (int i = 0; i < replacement.Length; i++)
        {
            string value = replacement[i] == '$' && i + 1 < replacement.Length ? Substitution(replacement, ref i) : null;
            if (value == null)
                result.Append(replacement[i]);
            else
                result.Append(value);
        }
        return result.ToString();
    }

    /// <summary>
    /// What the `$` at an index stands for, moving the index to its last character; or null if it is only itself.
    /// </summary>
    private string Substitution(string replacement, ref int index)
    {
        char c = replacement[index + 1];
        string value = c switch
        {
            '$' => "$",
            '&' => Value,
            '`' => _text.Substring(0, Index),
            '\'' => _text.Substring(Index + Length),
            '+' => _groups[_groups.Length - 1].Value,
            '_' => _text,
            _ => null
        };
        if (value != null)
        {
            index++;
            return value;
        }
        int start = index + (c == '{' ? 2 : 1), end = start;
        while (end < replacement.Length && (c == '{' ? CharSet.IsWord(replacement[end]) : char.IsAsciiDigit(replacement[end])))
            end++;
        string name = replacement.Substring(start, end - start);
        int group = int.TryParse(name, out int number) ? _regex._groups.Numbers.IndexOf(number) : _regex._groups.IndexOf(name);
        if (group < 0 || (c == '{' && (end == replacement.Length || replacement[end] != '}')))
            return null;
        index = c == '{' ? end : end - 1;
        return _groups[group].Value;
    }
}
