using System.Collections.Generic;
using System.Text.RegularExpressions;
using static System.Text.RegularExpressions.RegexParseError;

namespace Minics.Regexes;

/// <summary>
/// Reads a pattern twice, since a reference may come before its group: first for the groups, then for the tree.
/// </summary>
internal sealed class PatternParser : PatternReader
{
    private readonly GroupTable _groups;

    /// <summary>The groups whose opening brackets have been read.</summary>
    private readonly List<int> _opened = new List<int>();

    private int _unnamed;

    /// <summary>
    /// The brackets around the test of a conditional are no group.
    /// On .NET, the first plain group after a test such as `(?(?=a)` is counted, yet captures nothing.
    /// </summary>
    private bool _skipsCapture;

    private PatternParser(string text, RegexOptions options, GroupTable groups) : base(text, options) =>
        _groups = groups;

    /// <summary>
    /// The casing is the culture's. If none is given and the tree needs one, it is the current culture's.
    /// </summary>
    public static Node Parse(string text, RegexOptions options, GroupTable groups, ref Casing casing)
    {
        var survey = new PatternParser(text, options, groups) { _isSurvey = true };
        survey.Survey();
        groups.NumberNames(survey._unnamed + 1);
        var parser = new PatternParser(text, options, groups) { CultureCasing = casing };
        Node root = parser.Whole();
        casing = parser.CultureCasing;
        return root;
    }

    /// <summary>
    /// Declares the groups. It follows only the brackets and the options, and leaves most errors for later.
    /// </summary>
    private void Survey()
    {
        var outerOptions = new Stack<RegexOptions>();
        for (SkipBlanks(); !AtEnd; SkipBlanks())
        {
            char c = Text[Position++];
            if (c == '\\' && !AtEnd)
                Escaped();
            else if (c == '[')
                Class();
            else if (c == ')' && outerOptions.Count > 0)
                _options = outerOptions.Pop();
            else if (c == '(')
                SurveyGroup(outerOptions);
        }
    }

    private void SurveyGroup(Stack<RegexOptions> outerOptions)
    {
        bool isTest = _skipsCapture;
        _skipsCapture = false;
        outerOptions.Push(_options);
        if (!Take('?'))
        {
            if (!isTest && !Has(RegexOptions.ExplicitCapture))
                _groups.Declare((++_unnamed).ToString());
        }
        else if (Take('<') || Take('\''))
        {
            if (Peek() != '0' && Name() is { Length: > 0 } name)
                _groups.Declare(name);
        }
        else
        {
            InlineOptions();
            if (Take(')'))
                outerOptions.Pop();
            else
                _skipsCapture = Peek() == '(';
        }
    }

    private Node Whole()
    {
        Node root = Alternation().Simplified();
        return Take(')') ? throw Fault(InsufficientOpeningParentheses) : root;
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
                throw Fault(QuantifierAfterNothing, Text[Position++]);
            Node atom = Atom();
            if (atom != null)
                node.Children.Add(Quantified(atom));
        }
        return node.Simplified();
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
                throw Fault(UnterminatedComment);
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
            throw Fault(ReversedQuantifierRange);
        SkipBlanks();
        if (AtQuantifier())
            throw Fault(NestedQuantifiersNotParenthesized, Text[Position++]);
        return repeat.Simplified();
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
                return Node.Of(Has(RegexOptions.Singleline) ? Shorthands.Anything : Shorthands.NoNewline);
            default:
                return Literal(c);
        }
    }

    private static Node At(Anchor anchor) => new Node(NodeKind.Anchor) { Anchor = anchor };

    private static Node Of(CharSet set) => Node.Of(set.Seal());

    private Node Literal(char c) =>
        Casing != null && Casing.Next(c) != c
            ? Of(new CharSet { Casing = Casing }.Add(c, c))
            : new Node(NodeKind.Char) { Char = c };

    private Node Escaped()
    {
        if (!Has(RegexOptions.ECMAScript) && Shorthands.Named(Peek()) is { } shorthand)
        {
            Position++;
            return Node.Of(shorthand);
        }
        if (NamesClass(Peek()))
        {
            // The ranges of ECMAScript's shorthands have no other cases unless they are within brackets.
            var set = new CharSet { Casing = Peek() is 'p' or 'P' ? Casing : null };
            AddClassEscape(set);
            return _isSurvey ? null : Of(set);
        }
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
        string name = Peek() >= '1' && Peek() <= '9' ? ReferenceNumber() : ReferenceName();
        if (name != null)
            return new Node(NodeKind.Backreference) { Group = Referenced(name), Casing = Casing };
        Position = start;
        char literal = Escape();
        return _isSurvey ? null : Literal(literal);
    }

    /// <summary>The number in `\1`, or null if the digits are octal.</summary>
    private string ReferenceNumber()
    {
        if (Has(RegexOptions.ECMAScript))
            return EarlierGroupNumber();
        string number = Name();
        return number.Length == 1 || _isSurvey || _groups.IndexOf(number) >= 0 ? number : null;
    }

    /// <summary>
    /// ECMAScript takes all the digits that can number a group, for the last that number an earlier one.
    /// </summary>
    private string EarlierGroupNumber()
    {
        string found = null;
        for (long number = 0; char.IsAsciiDigit(Peek()); Position++)
        {
            number = number * 10 + (Peek() - '0');
            if (number > _groups.Numbers[^1] + 1L)
                break;
            if (_opened.Contains(_groups.IndexOf(number.ToString())))
                found = number.ToString();
        }
        return found;
    }

    /// <summary>The name in `\k'name'`, which may lack its `k` and may have angle brackets; or else null.</summary>
    private string ReferenceName()
    {
        bool hasLetter = Take('k');
        char close = Peek() == '<' ? '>' : Peek() == '\'' ? '\'' : '\0';
        if (hasLetter && (close == '\0' || Text.Length - Position < 2))
        {
            Position += AtEnd ? 0 : 1;
            throw Fault(MalformedNamedReference);
        }
        if (close == '\0')
            return null;
        Position++;
        string name = Name();
        return name.Length > 0 && Take(close) ? name : null;
    }

    private int Referenced(string name)
    {
        int index = _groups.IndexOf(name);
        if (index >= 0 || _isSurvey)
            return index;
        throw Fault(char.IsAsciiDigit(name[0]) ? UndefinedNumberedReference : UndefinedNamedReference, name);
    }

    private int Declared(string name)
    {
        int index = _groups.IndexOf(name);
        _opened.Add(index);
        return index;
    }

    private Node Group()
    {
        RegexOptions outer = _options;
        Node node;
        if (Peek(1) == ')' || !Take('?'))
            node = PlainGroup();
        else if (Take('>'))
            node = new Node(NodeKind.Atomic);
        else if (Take('('))
            node = new Node(NodeKind.Conditional, Condition());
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
                throw Fault(InvalidGroupingConstruct);
            node = new Node(NodeKind.Sequence);
        }
        if (node.Kind == NodeKind.Conditional)
            AddBranches(node);
        else
            node.Children.Add(Body().Simplified());
        _options = outer;
        return node.Simplified();
    }

    private Node PlainGroup()
    {
        bool captures = !Has(RegexOptions.ExplicitCapture) && !_skipsCapture;
        _skipsCapture = false;
        return captures
            ? new Node(NodeKind.Capture) { Group = Declared((++_unnamed).ToString()) }
            : new Node(NodeKind.Sequence);
    }

    private Node Body()
    {
        Descend();
        Node body = Alternation();
        Ascend();
        return Take(')') ? body : throw Fault(InsufficientClosingParentheses);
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
        if (AtEnd)
            throw Fault(InvalidGroupingConstruct);
        if (Peek() is '=' or '!')
        {
            Position++;
            throw Fault(InvalidGroupingConstruct);
        }
        var node = new Node(NodeKind.Capture);
        if (Peek() != '-')
        {
            string name = Name();
            if (name == "" || !(AtEnd || Peek() == close || Peek() == '-'))
                throw Fault(CaptureGroupNameInvalid);
            node.Group = name == "0" ? throw Fault(CaptureGroupOfZero) : Declared(name);
            if (node.Group < 0)
                throw Fault(InvalidGroupingConstruct);
        }
        if (Position + 1 < Text.Length && Take('-'))
        {
            string balanced = Name();
            node.Balanced = balanced == "" ? throw Fault(CaptureGroupNameInvalid) : Referenced(balanced);
            if (!AtEnd && Peek() != close)
                throw Fault(CaptureGroupNameInvalid);
        }
        return AtEnd || Text[Position++] != close ? throw Fault(InvalidGroupingConstruct) : node;
    }

    /// <summary>The test of a conditional is a group's name or number, or else a pattern to look ahead for.</summary>
    private Node Condition()
    {
        int start = Position;
        bool isNumber = char.IsAsciiDigit(Peek());
        string name = Name();
        int group = _groups.IndexOf(name);
        if (isNumber && (AtEnd || Text[Position++] != ')'))
            throw Fault(AlternationHasMalformedReference, name);
        if (isNumber && group < 0)
            throw Fault(AlternationHasUndefinedReference, name);
        if (isNumber || (group >= 0 && Take(')')))
            return new Node(NodeKind.GroupTest) { Group = group };
        Position = start - 1;
        if (Peek(1) == '?' && Peek(2) == '#')
            throw Fault(AlternationHasComment);
        if (Peek(1) == '?' && (Peek(2) == '\'' || (Peek(2) == '<' && Peek(3) is not ('=' or '!' or '\0'))))
            throw Fault(AlternationHasNamedCapture);
        Position = start;
        if (Peek() == '?')
        {
            _skipsCapture = true;
            return Group() ?? throw Fault(InvalidGroupingConstruct);
        }
        RegexOptions outer = _options;
        Node test = Body().Simplified();
        _options = outer;
        return test;
    }

    private void AddBranches(Node conditional)
    {
        List<Node> branches = Body().Children;
        if (branches.Count > 2)
            throw Fault(AlternationHasTooManyConditions);
        conditional.Children.Add(branches[0]);
        conditional.Children.Add(branches.Count == 2 ? branches[1] : new Node(NodeKind.Sequence));
    }
}
