using System;
using System.Text.RegularExpressions;

namespace Minics.Regexes;

/// <summary>
/// Reads a pattern twice, since a reference may come before its group: first for the groups, then for the tree.
/// </summary>
internal sealed class PatternParser : PatternReader
{
    private const int MaximumDepth = 1000;
    private readonly GroupTable _groups;
    private readonly bool _isSurvey;
    private int _unnamed;
    private int _depth;

    private PatternParser(string text, RegexOptions options, GroupTable groups, bool isSurvey) : base(text, options)
    {
        _groups = groups;
        _isSurvey = isSurvey;
    }

    public static Node Parse(string text, RegexOptions options, GroupTable groups)
    {
        var survey = new PatternParser(text, options, groups, true);
        survey.Whole();
        groups.NumberNames(survey._unnamed + 1);
        return new PatternParser(text, options, groups, false).Whole();
    }

    private Node Whole()
    {
        Node root = Alternation();
        return Take(')') ? throw Fault("Too many )'s.") : root;
    }

    private Node Alternation()
    {
        var node = new Node(NodeKind.Alternation, Sequence());
        while (Take('|'))
            node.Children.Add(Sequence());
        return node;
    }

    private Node Sequence()
    {
        var node = new Node(NodeKind.Sequence);
        for (SkipBlanks(); !AtEnd && Peek() != '|' && Peek() != ')'; SkipBlanks())
        {
            if (AtQuantifier())
                throw Fault("Quantifier '" + Text[Position++] + "' following nothing.");
            Node atom = Atom();
            if (atom != null)
                node.Children.Add(Quantified(atom));
        }
        return node;
    }

    private void SkipBlanks()
    {
        while (true)
        {
            bool isLoose = Has(RegexOptions.IgnorePatternWhitespace);
            if (isLoose && " \t\n\f\r".IndexOf(Peek()) >= 0)
                Position++;
            else if (isLoose && Peek() == '#')
                SkipPast('\n');
            else if (Peek() != '(' || Peek(1) != '?' || Peek(2) != '#')
                return;
            else if (!SkipPast(')'))
                throw Fault("Unterminated (?#...) comment.");
        }
    }

    private bool SkipPast(char c)
    {
        int index = Text.IndexOf(c, Position);
        Position = index < 0 ? Text.Length : index + 1;
        return index >= 0;
    }

    private bool AtQuantifier()
    {
        if (Peek() != '{')
            return Peek() == '*' || Peek() == '+' || Peek() == '?';
        int length = 1;
        while (char.IsAsciiDigit(Peek(length)))
            length++;
        if (length > 1 && Peek(length) == ',')
            do
                length++;
            while (char.IsAsciiDigit(Peek(length)));
        return length > 1 && Peek(length) == '}';
    }

    private Node Quantified(Node atom)
    {
        SkipBlanks();
        if (!AtQuantifier())
            return atom;
        char c = Text[Position++];
        var repeat = new Node(NodeKind.Repeat, atom) { Min = c == '+' ? 1 : 0, Max = c == '?' ? 1 : int.MaxValue };
        if (c == '{')
        {
            repeat.Min = Number();
            repeat.Max = !Take(',') ? repeat.Min : Peek() == '}' ? int.MaxValue : Number();
            Position++;
        }
        SkipBlanks();
        repeat.IsLazy = Take('?');
        if (repeat.Min > repeat.Max)
            throw Fault("Illegal {x,y} with x > y.");
        SkipBlanks();
        return AtQuantifier() ? throw Fault("Nested quantifier '" + Text[Position++] + "'.") : repeat;
    }

    /// <summary>Null for `(?i)` and its like, which only change the options.</summary>
    private Node Atom()
    {
        char c = Text[Position++];
        bool isMultiline = Has(RegexOptions.Multiline);
        switch (c)
        {
            case '(':
                return Group();
            case '[':
                return Of(Class());
            case '\\':
                return Escaped();
            case '^':
                return At(isMultiline ? Anchor.LineStart : Anchor.TextStart);
            case '$':
                return At(isMultiline ? Anchor.LineEnd : Anchor.TextEndOrLastNewline);
            case '.':
                return Of(
                    Has(RegexOptions.Singleline)
                        ? new CharSet { IsNegated = true }
                        : new CharSet { IsNegated = true }.Add('\n', '\n'));
            default:
                return Literal(c);
        }
    }

    private static Node At(Anchor anchor) => new Node(NodeKind.Anchor) { Anchor = anchor };

    private Node Of(CharSet set) => new Node(NodeKind.Set) { Set = _isSurvey ? set : set.Seal() };

    private Node Literal(char c) =>
        Has(RegexOptions.IgnoreCase) && char.IsLetter(c)
            ? Of(new CharSet { IgnoresCase = true }.Add(c, c))
            : new Node(NodeKind.Char) { Char = c };

    private Node Escaped()
    {
        CharSet set = ClassEscape();
        if (set != null)
            return Of(set);
        if (Take('A'))
            return At(Anchor.TextStart);
        if (Take('z'))
            return At(Anchor.TextEnd);
        if (Take('Z'))
            return At(Anchor.TextEndOrLastNewline);
        if (Take('G'))
            return At(Anchor.SearchStart);
        if (Take('b'))
            return At(Anchor.WordBoundary);
        if (Take('B'))
            return At(Anchor.NoWordBoundary);
        int start = Position;
        bool isNamed = Take('k');
        char close = Take('<') ? '>' : Take('\'') ? '\'' : '\0';
        if (close != '\0' || (!isNamed && Peek() >= '1' && Peek() <= '9'))
        {
            string name = Name();
            bool isReference = close != '\0'
                ? name.Length > 0 && Take(close)
                : name.Length == 1 || _isSurvey || _groups.IndexOf(name) >= 0;
            if (isReference)
                return new Node(NodeKind.Backreference) { Group = Referenced(name), IgnoresCase = Has(RegexOptions.IgnoreCase) };
        }
        if (isNamed)
            throw Fault("Malformed \\k<...> named back reference.");
        Position = start;
        return Literal(Escape());
    }

    private int Referenced(string name)
    {
        int index = int.TryParse(name, out int number) ? _groups.Numbers.IndexOf(number) : _groups.IndexOf(name);
        if (index >= 0 || _isSurvey)
            return index;
        throw Fault(
            "Reference to undefined group " + (char.IsAsciiDigit(name[0]) ? "number " + name : "name '" + name + "'") + ".");
    }

    private int Declared(string name)
    {
        if (_isSurvey)
            _groups.Declare(name);
        return _groups.IndexOf(name);
    }

    private Node Group()
    {
        RegexOptions outer = _options;
        Node node;
        if (!Take('?'))
            node = Has(RegexOptions.ExplicitCapture)
                ? new Node(NodeKind.Sequence)
                : new Node(NodeKind.Capture) { Group = Declared((++_unnamed).ToString()) };
        else if (Take('>'))
            node = new Node(NodeKind.Atomic);
        else if (Take('('))
            return Conditional();
        else if (Peek() == '=' || Peek() == '!')
            node = new Node(NodeKind.Lookahead) { IsNegated = Text[Position++] == '!' };
        else if (Take('<'))
            node = Peek() == '=' || Peek() == '!'
                ? new Node(NodeKind.Lookbehind) { IsNegated = Text[Position++] == '!' }
                : NamedGroup('>');
        else if (Take('\''))
            node = NamedGroup('\'');
        else
        {
            InlineOptions();
            if (Take(')'))
                return null;
            if (AtEnd || Text[Position++] != ':')
                throw Fault("Unrecognized grouping construct.");
            node = new Node(NodeKind.Sequence);
        }
        node.Children.Add(Body());
        _options = outer;
        return node;
    }

    private Node Body()
    {
        if (++_depth > MaximumDepth)
            throw Errors.Unsupported("groups nested more than " + MaximumDepth + " deep in a pattern");
        Node body = Alternation();
        _depth--;
        return Take(')') ? body : throw Fault("Not enough )'s.");
    }

    private void InlineOptions()
    {
        for (bool isOn = true;; Position++)
        {
            RegexOptions option = char.ToLowerInvariant(Peek()) switch
            {
                'i' => RegexOptions.IgnoreCase,
                'm' => RegexOptions.Multiline,
                'n' => RegexOptions.ExplicitCapture,
                's' => RegexOptions.Singleline,
                'x' => RegexOptions.IgnorePatternWhitespace,
                _ => RegexOptions.None
            };
            if (Peek() == '-' || Peek() == '+')
                isOn = Peek() == '+';
            else if (option == RegexOptions.None)
                return;
            _options = isOn ? _options | option : _options & ~option;
        }
    }

    private Node NamedGroup(char close)
    {
        string name = Name(), balanced = Take('-') ? Name() : "";
        if (name == "0")
            throw Fault("Capture number cannot be zero.");
        if (AtEnd)
            throw Fault("Unrecognized grouping construct.");
        if (name + balanced == "" || Peek() != close)
            throw Fault("Invalid group name: Group names must begin with a word character.");
        var node = new Node(NodeKind.Capture)
        {
            Group = name == "" ? Node.NoGroup : Declared(name),
            Balanced = balanced == "" ? Node.NoGroup : Referenced(balanced)
        };
        Position++;
        return node;
    }

    /// <summary>The test is a group's name or number, or else a pattern to look ahead for.</summary>
    private Node Conditional()
    {
        int start = Position;
        string name = Name();
        Node test;
        if (name != "" && Take(')') && (char.IsAsciiDigit(name[0]) || _groups.IndexOf(name) >= 0))
            test = new Node(NodeKind.GroupTest) { Group = Referenced(name) };
        else
        {
            Position = start;
            test = Peek() == '?' ? Group() ?? throw Fault("Unrecognized grouping construct.") : Body();
        }
        Node branches = Body();
        if (branches.Children.Count > 2)
            throw Fault("Too many | in (?()|).");
        branches.Children.Add(new Node(NodeKind.Sequence));
        var node = new Node(NodeKind.Conditional, test);
        node.Children.Add(branches.Children[0]);
        node.Children.Add(branches.Children[1]);
        return node;
    }
}
