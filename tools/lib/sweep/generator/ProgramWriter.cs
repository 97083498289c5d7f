using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;

/// One instantiation of a method. `Member` is its name in reports, and `Method` the public method that it reaches.
/// `Expression` has `$0`, `$1` and so on for the operands, each of which takes its values from one of the samples.
sealed record Call(int Number, string Member, string Method, string Expression, int[] Operands);

/// Writes the program for one type, with a method on one line for each call.
sealed class ProgramWriter
{
    const int UsualInstantiations = 2;

    readonly Surface _surface;
    readonly SampleSets _sets;
    readonly Names _names;
    readonly Helpers _helpers = new();
    readonly Shower _shower;
    readonly Operands _operands;
    readonly Dictionary<int, string> _bodies = [];

    public ProgramWriter(Surface surface, SampleSets sets, Names names)
    {
        _surface = surface;
        _sets = sets;
        _names = names;
        _shower = new Shower(surface, sets, names, _helpers);
        _operands = new Operands(new Sampler(surface, sets, names, _shower, _helpers), names, _helpers);
    }

    public List<Call> Calls { get; } = [];

    public List<string[]> Samples => _operands.Samples;

    /// Why a method has no call.
    public Dictionary<string, string> Skipped { get; } = [];

    public void AddType(INamedTypeSymbol ours)
    {
        INamedTypeSymbol type = _surface.InDotNet(ours);
        if (type == null || type.TypeKind == TypeKind.Enum) return;
        string name = type.ToDisplayString(Names.Full);
        // A static setter changes what later calls see, so those come last.
        var methods = Methods(ours, type).OrderBy(method => method.IsStatic && method.Name.StartsWith("set_"));
        foreach (IMethodSymbol method in methods)
        {
            string member = $"{name}.{Names.Signature(method)}";
            Add(type, method, member, member);
        }
        if (type.TypeKind == TypeKind.Interface) return;
        foreach (INamedTypeSymbol contract in type.AllInterfaces.Where(contract => _surface.Implements(type, contract)))
        {
            foreach (IMethodSymbol method in Surface.PublicMethods(contract).Where(method => IsHidden(type, method)))
                Add(type, method, $"{name}.{Names.Brief(contract)}.{Names.Signature(method)}", Names.OfMember(method));
        }
    }

    public string Source()
    {
        var used = Reachable(Calls.Select(call => _bodies[call.Number]));
        var arms = Calls.Select(call => $"case {call.Number}: C{call.Number}(row); break;");
        return string.Join("\n", [
            _sets.Usings,
            "static class Calls {",
            "static void Main(string[] arguments) => Row.RunAll(arguments, Call);",
            $"static void Call(int number, Row row) {{ switch (number) {{ {string.Join(" ", arms)} }} }}",
            .. Calls.Select(call => _bodies[call.Number]),
            .. _helpers.Lines.Values.Where(used.Contains),
            "}",
        ]);
    }

    /// Removes the calls that need the line of an error.
    public Call[] RemoveCallsAt(Location location)
    {
        string line = location.SourceTree.GetText().Lines.GetLineFromPosition(location.SourceSpan.Start).ToString();
        Call[] removed = [.. Calls.Where(call => Reachable([_bodies[call.Number]]).Contains(line))];
        Calls.RemoveAll(removed.Contains);
        return removed;
    }

    HashSet<string> Reachable(IEnumerable<string> roots)
    {
        HashSet<string> lines = [.. roots];
        var pending = new Stack<string>(lines);
        while (pending.TryPop(out string line))
        {
            foreach (Match match in Regex.Matches(line, @"\bH\d+(?=[(<])"))
            {
                if (lines.Add(_helpers.Lines[match.Value])) pending.Push(_helpers.Lines[match.Value]);
            }
        }
        return lines;
    }

    /// What the library declares, and what it inherits where .NET overrides.
    IEnumerable<IMethodSymbol> Methods(INamedTypeSymbol ours, INamedTypeSymbol type)
    {
        HashSet<string> wanted = [.. Surface.PublicMethods(ours).Select(Surface.Key)];
        foreach (IMethodSymbol method in Surface.PublicMethods(type))
        {
            if (wanted.Remove(Surface.Key(method)) || _surface.Has(method)) yield return method;
        }
        for (INamedTypeSymbol above = type.BaseType; above != null; above = above.BaseType)
        {
            foreach (IMethodSymbol method in Surface.PublicMethods(above))
            {
                if (wanted.Remove(Surface.Key(method))) yield return method;
            }
        }
    }

    /// Whether only the interface leads to the type's own implementation.
    bool IsHidden(INamedTypeSymbol type, IMethodSymbol method) =>
        type.FindImplementationForInterfaceMember(method) is { } found
        && (found.ContainingType.TypeKind == TypeKind.Interface
            || TypeArguments.Same(found.ContainingType, type) && !_surface.Has(found))
        && (!type.IsRefLikeType || method.IsStatic)
        && _surface.Has(method);

    void Add(INamedTypeSymbol type, IMethodSymbol method, string member, string counted)
    {
        bool isUnsafe = _sets.Matches("NeverCalled", Names.Place(type, method, ""));
        string whyNot = isUnsafe ? "it is unsafe to call" : Invocations.WhyNot(method);
        var seen = new HashSet<string>();
        int before = Calls.Count;
        int starts = whyNot == null ? _sets.Candidates.Length : 0;
        for (int start = 0; start < starts; start++)
        {
            if (start >= UsualInstantiations && Calls.Count > before && !IsArithmetic(type, method)) break;
            var arguments = new TypeArguments(_sets.Compilation);
            bool alternates = start < UsualInstantiations;
            if (!arguments.Choose(TypeArguments.ParametersOf(type), _sets.Candidates, start, alternates)
                || !arguments.Choose(method.OriginalDefinition.TypeParameters, _sets.Candidates, start, alternates))
            {
                whyNot = "no type argument meets its constraints";
                continue;
            }
            IMethodSymbol closed = arguments.Apply(method);
            var receiver = (INamedTypeSymbol)arguments.Apply(type);
            if (seen.Add(_names.Arguments([receiver, .. closed.TypeArguments])))
                whyNot = TryAdd(receiver, closed, member, counted) ?? whyNot;
        }
        if (whyNot != null) Skipped[counted] = whyNot;
    }

    static bool IsArithmetic(INamedTypeSymbol type, IMethodSymbol method) =>
        method.TypeParameters.Concat(type.TypeParameters)
            .Any(parameter => parameter.ConstraintTypes.Any(bound => bound.ContainingNamespace?.Name == "Numerics"));

    /// Returns why the call cannot be made, or null.
    string TryAdd(INamedTypeSymbol type, IMethodSymbol method, string member, string counted)
    {
        var call = new CallWriter(type, method, _surface, _sets, _names, _helpers, _shower, _operands);
        if (call.Write() is ITypeSymbol lacking) return $"no sample of {Names.Brief(lacking)}";
        int number = _bodies.Count;
        _bodies[number] = $"static void C{number}(Row row) {{ {string.Join(" ", call.Statements)} }}";
        Calls.Add(new Call(number, member, counted, call.Expression, [.. call.Samples]));
        return null;
    }
}
