using System;
using System.Runtime.CompilerServices;
using System.Text.RegularExpressions;

namespace Minics.Regexes;

/// <summary>
/// A parsed pattern and its engines, which every Regex of the same source and options may share.
///
/// It starts cold, and is interpreted just as it was written, since most patterns are hardly used. Once that has taken
/// about as long as compiling would, it is hot: it is analysed and compiled to IL, even in the middle of a search.
/// Under `NonBacktracking` either form runs only while its work is in proportion to the text that it has reached.
/// Past that, automata find the same match.
/// </summary>
internal sealed class Pattern
{
    /// <summary>The steps of the interpreter that make a pattern hot.</summary>
    private const int HotSteps = 1 << 15;

    /// <summary>The steps of all patterns before any is hot: the first pays for starting the compiler too.</summary>
    private const int FirstHotSteps = 1 << 19;

    /// <summary>How many times sooner a pattern with the option `Compiled` is hot.</summary>
    private const int CompiledHaste = 8;

    /// <summary>What it costs to start a search, in steps.</summary>
    private const int StepsPerSearch = 8;

    /// <summary>It stops counting at FirstHotSteps.</summary>
    private static long s_steps;

    public readonly string Source;
    public readonly RegexOptions Options;
    public readonly bool HasTimeout;
    public readonly GroupTable Groups = new GroupTable();
    public readonly int GroupCount;

    /// <summary>1, or -1 when matching from right to left.</summary>
    public readonly int Step;

    /// <summary>What the pattern took from the current culture, or null.</summary>
    public readonly Casing Casing;

    private readonly Node _root;
    private readonly LinearEngine _linear;

    /// <summary>How much it has been interpreted. Threads race on this, and may lose some counts.</summary>
    private long _steps;

    private Program _program;
    private CompiledSearch _compiled;
    private bool _isPromoted;
    private Replacement _lastReplacement;

    public Pattern(string source, RegexOptions options, bool hasTimeout)
    {
        Source = source;
        Options = options;
        HasTimeout = hasTimeout;
        Step = (options & RegexOptions.RightToLeft) != 0 ? -1 : 1;
        _root = PatternParser.Parse(source, options, Groups, ref Casing);
        GroupCount = Groups.Names.Count;
        if ((options & RegexOptions.NonBacktracking) != 0)
            _linear = new LinearEngine(_root);
    }

    public bool IsLinear => _linear != null;

    /// <summary>Whether words are those of ECMAScript.</summary>
    public bool IsScript => (Options & RegexOptions.ECMAScript) != 0;

    private int Haste => (Options & RegexOptions.Compiled) != 0 ? CompiledHaste : 1;

    private long StepsToHot => Math.Max(HotSteps / Haste - _steps, FirstHotSteps / Haste - s_steps);

    /// <summary>Whether it has turned hot, and is yet to be promoted.</summary>
    private bool IsDue => !_isPromoted && StepsToHot <= 0;

    /// <summary>Whether it is what parsing a source would give in the current culture.</summary>
    public bool Serves(string source, RegexOptions options, bool hasTimeout) =>
        Source == source && Options == options && HasTimeout == hasTimeout
        && (Casing == null || Casing == Casing.Current);

    public Replacement Parsed(string replacement) =>
        _lastReplacement is { } last && last.Pattern == replacement
            ? last
            : _lastReplacement = new Replacement(replacement, Options, Groups);

    public bool Find(ref Search search, int start)
    {
        if (_linear != null && _isPromoted && _linear.TakesTurn())
            return _linear.Find(ref search, start);
        if (GroupCount > 1)
            search.Workspace.Captures.Reset(GroupCount);
        Outcome outcome = _compiled is { } compiled
            ? compiled(ref search, ref search.Text._reference, search.Text.Length, start)
            : Interpret(ref search, start);
        return outcome == Outcome.Interrupted ? Resume(ref search) : outcome == Outcome.Found;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private Outcome Interpret(ref Search search, int start)
    {
        if (IsDue)
        {
            search.Start = start;
            return Outcome.Interrupted;
        }
        Program program = _program ?? Once.Set(ref _program, new Program(_root, Step, plan: null));
        if (program.Plan != null)
            return search.Workspace.Interpreter.Find(program, ref search, start);
        search.StepLimit = Math.Max(StepsToHot, 1);
        Outcome outcome = search.Workspace.Interpreter.Find(program, ref search, start);
        search.StepLimit = 0;
        long steps = search.Steps + StepsPerSearch;
        _steps += steps;
        if (s_steps < FirstHotSteps)
            s_steps += steps;
        return outcome;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private bool Resume(ref Search search)
    {
        if (IsDue)
            Promote();
        else if (_linear != null)
            return _linear.TakeOver(ref search, search.Start);
        // Compiling is no part of the search. It happens once for a pattern.
        search.RestartClock();
        return Find(ref search, search.Start);
    }

    /// <summary>Analysis changes a tree, so it is given one of its own.</summary>
    private void Promote()
    {
        lock (Groups)
        {
            if (_isPromoted)
                return;
            _compiled = CompiledPatterns.Find(this);
            if (_compiled == null || IsLinear)
            {
                Casing casing = Casing;
                var plan = new SearchPlan(PatternParser.Parse(Source, Options, new GroupTable(), ref casing), this);
                _compiled ??= CompiledPatterns.Compile(this, plan);
                _linear?.Landmark = plan.Landmark;
                if (_compiled == null)
                    _program = new Program(plan.Root, Step, plan);
            }
            _isPromoted = true;
        }
    }
}
