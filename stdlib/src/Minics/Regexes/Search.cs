using System;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;

namespace Minics.Regexes;

/// <summary>A search for the matches of a pattern in a text, and what every engine asks of that text.</summary>
internal ref struct Search
{
    /// <summary>The steps between two looks at the clock, and at how much work has been done.</summary>
    private const int StepsPerCheck = 256;

    /// <summary>The steps that `NonBacktracking` lets a backtracker take for each character reached.</summary>
    private const int StepsPerCharacter = 8;

    private const long NoDeadline = -1;

    public readonly ReadOnlySpan<char> Text;
    public readonly Pattern Pattern;
    public readonly Workspace Workspace;
    public readonly Needs Needs;

    /// <summary>Where `\G` matches.</summary>
    public int Origin;

    /// <summary>The bounds of the last match.</summary>
    public int Start;

    public int End;

    /// <summary>The last place at which a match could start and hold the landmark that was found last.</summary>
    public int LastCandidate;

    /// <summary>If it is positive, the steps after which a backtracker is interrupted.</summary>
    public long StepLimit;

    private readonly Regex _regex;

    /// <summary>The string that the text is part of, for a time-out to report. It is null for a span.</summary>
    private readonly string _input;

    private long _deadline;
    private long _stepsTaken;
    private int _stepsToCheck;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public Search(Regex regex, string input, ReadOnlySpan<char> text, Needs needs)
    {
        Text = text;
        Pattern = regex._pattern;
        Workspace = Workspace.Current;
        Needs = needs;
        _regex = regex;
        _input = input;
        _deadline = NoDeadline;
    }

    /// <summary>How much work the search for this match has done, if its engine counts that.</summary>
    public readonly long Steps => _stepsTaken + StepsPerCheck - _stepsToCheck;

    /// <summary>Looks for the first match from a position on.</summary>
    public bool Find(int position) => Find(position, position);

    /// <summary>Looks for the match after the one from Start to End. An empty match is not found twice.</summary>
    public bool FindNext()
    {
        CheckDeadline();
        int origin = Pattern.Step > 0 ? End : Start;
        int position = Start == End ? origin + Pattern.Step : origin;
        return (uint)position <= (uint)Text.Length && Find(origin, position);
    }

    /// <summary>Counts a backtracker's work. Throws if time is up, and gives whether it is to give way.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Spend(int steps, int position) => (_stepsToCheck -= steps) < 0 && Check(position);

    /// <summary>Counts work, and leaves any check to the next Spend.</summary>
    public void Charge(int steps) => _stepsToCheck -= steps;

    /// <summary>A time-out covers one call of the program's, however many matches that finds.</summary>
    public void RestartClock() => _deadline = NoDeadline;

    /// <summary>The time counts from the first check, so a short search never reads the clock.</summary>
    public void CheckDeadline()
    {
        if (!Pattern.HasTimeout)
            return;
        long now = Environment.TickCount64;
        if (_deadline == NoDeadline)
            _deadline = now + _regex.MatchTimeout.Ticks / TimeSpan.TicksPerMillisecond;
        if (now > _deadline)
            throw new RegexMatchTimeoutException(_input ?? "", Pattern.Source, _regex.MatchTimeout);
    }

    /// <summary>The character that a step from a position passes over, or -1.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public readonly int Next(int position, int step)
    {
        int index = step > 0 ? position : position - 1;
        return (uint)index < (uint)Text.Length ? Text[index] : -1;
    }

    public readonly bool IsAt(Anchor anchor, int position) => anchor == Anchor.SearchStart
        ? position == Origin
        : Sides.Satisfy(anchor, SideAt(position - 1), SideAt(position));

    /// <summary>What anchors see at an index.</summary>
    public readonly Side SideAt(int index) =>
        (uint)index >= (uint)Text.Length ? Side.Edge
        : index == Text.Length - 1 && Text[index] == '\n' ? Side.LastNewline
        : Sides.Of(Text[index], Pattern.IsScript);

    /// <summary>Where a back-reference that starts at a position ends, or -1 if it does not match.</summary>
    public int MatchReference(Node reference, int position, int step)
    {
        CaptureTable captures = Workspace.Captures.Table;
        int entry = captures.Last(reference.Group);
        if (entry == CaptureTable.None)
            return Pattern.IsScript ? position : -1;
        ReadOnlySpan<char> captured = captures.TextOf(entry, Text);
        int start = step > 0 ? position : position - captured.Length;
        if (start < 0 || start > Text.Length - captured.Length)
            return -1;
        Charge(captured.Length);
        for (int i = 0; i < captured.Length; i++)
        {
            char c = Text[start + i];
            if (c != captured[i] && reference.Casing?.AreAlike(c, captured[i]) != true)
                return -1;
        }
        return position + step * captured.Length;
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private bool Find(int origin, int position)
    {
        Origin = origin;
        _stepsTaken = 0;
        _stepsToCheck = StepsPerCheck;
        return Pattern.Find(ref this, position);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private bool Check(int position)
    {
        _stepsTaken = Steps;
        _stepsToCheck = StepsPerCheck;
        CheckDeadline();
        return (StepLimit > 0 && _stepsTaken >= StepLimit)
            || (Pattern.IsLinear && _stepsTaken > (long)StepsPerCharacter * (position - Origin));
    }
}
