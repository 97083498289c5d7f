using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;

/// One instantiation of a method. `Member` is its name in reports, and `Method` the public method that it reaches.
/// `Expression` has `$0`, `$1` and so on for the operands, each of which takes its values from one of the samples.
sealed record Call(int Number, string Member, string Method, string Expression, int[] Operands);

/// Writes the program for one type: a method on one line for each call, which makes the operands that a row asks for,
/// calls, and sees the result and whatever may have changed.
sealed class ProgramWriter
{
    const int UsualInstantiations = 2;

    readonly Surface _surface;
    readonly SampleSets _sets;
    readonly Names _names;
    readonly Helpers _helpers = new();
    readonly Shower _shower;
    readonly Sampler _sampler;
    readonly Dictionary<string, int> _sampleNumbers = [];
    readonly Dictionary<int, string> _bodies = [];

    public ProgramWriter(Surface surface, SampleSets sets, Names names)
    {
        _surface = surface;
        _sets = sets;
        _names = names;
        _shower = new Shower(surface, sets, names, _helpers);
        _sampler = new Sampler(surface, sets, names, _shower, _helpers);
    }

    public List<Call> Calls { get; } = [];

    public List<string[]> Samples { get; } = [];

    /// Why a method has no call.
    public Dictionary<string, string> Skipped { get; } = [];

    public void AddType(INamedTypeSymbol ours)
    {
        INamedTypeSymbol type = _surface.InDotNet(ours);
        if (type == null || type.TypeKind == TypeKind.Enum) return;
        string name = type.ToDisplayString(Names.Full);
        // A static setter changes what later calls see, so those come last.
        foreach (IMethodSymbol method in Methods(ours, type).OrderBy(method => method.IsStatic && method.Name.StartsWith("set_")))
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
        string whyNot = _sets.Matches("NeverCalled", Names.Place(type, method, "")) ? "it is unsafe to call" : Invocations.WhyNot(method);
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
        var operands = new List<int>();
        var code = new List<string>();
        string stage = new[] { "FileStage", "ConsoleStage" }.FirstOrDefault(rule => _sets.Matches(rule, Names.Place(type, method, "")));
        if (stage != null) code.Add($"using var stage = new {stage}();");

        bool Declare(ITypeSymbol operand, string variable, string name)
        {
            string[] values = _sampler.Of(operand, Names.Place(type, method, name));
            if (values.Length == 0) return false;
            if (operand.IsReferenceType && name != "this") values = [.. values, "null"];
            string maker = Maker(operand, values, operands);
            code.Add($"var {variable} = {Kept(stage, operand, $"{maker}(row[{operands.Count - 1}])")};");
            return true;
        }

        string receiver = "self";
        if (Invocations.HasReceiver(method))
        {
            if (!Declare(type, "self", "this")) return $"no sample of {Names.Brief(type.OriginalDefinition)}";
            if (method.ContainingType.TypeKind == TypeKind.Interface && type.TypeKind != TypeKind.Interface)
                receiver = $"(({_names.Of(method.ContainingType)})self)";
        }
        var labels = new List<string>();
        foreach (IParameterSymbol parameter in method.Parameters)
        {
            string variable = $"a{parameter.Ordinal}";
            labels.Add(parameter.RefKind == RefKind.Out ? "_" : $"${operands.Count}");
            if (parameter.RefKind == RefKind.Out) code.Add($"{_names.Of(parameter.Type)} {variable};");
            else if (!Declare(parameter.Type, variable, parameter.Name)) return $"no sample of {Names.Brief(parameter.Type)}";
        }

        var invocations = new Invocations(_names, _helpers);
        string[] variables = [.. method.Parameters.Select(parameter => $"a{parameter.Ordinal}")];
        code.Add("row.Begin();");
        code.AddRange(Called(method, invocations.Of(method, receiver, variables), stage));
        code.AddRange(Changes(type, method, receiver, variables));
        if (stage != null) code.Add("row.See(\"stage\", stage.Seen());");

        int number = _bodies.Count;
        _bodies[number] = $"static void C{number}(Row row) {{ {string.Join(" ", code)} }}";
        string expression = invocations.Of(method, receiver.Replace("self", "($0)"), [.. labels]);
        Calls.Add(new Call(number, member, counted, expression, [.. operands]));
        return null;
    }

    static string Kept(string stage, ITypeSymbol type, string value) =>
        stage != null && type.IsReferenceType ? $"{stage}.Opened({value})" : value;

    string Maker(ITypeSymbol type, string[] values, List<int> operands)
    {
        var arms = values.Select((value, i) => $"{(i == values.Length - 1 ? "default" : $"case {i}")}: return {value};");
        string maker = _helpers.Add($"static {_names.Of(type)} @(int n) {{ switch (n) {{ {string.Join(" ", arms)} }} }}");
        if (_sampleNumbers.TryAdd(maker, Samples.Count)) Samples.Add(values);
        operands.Add(_sampleNumbers[maker]);
        return maker;
    }

    IEnumerable<string> Called(IMethodSymbol method, string call, string stage)
    {
        ITypeSymbol type = method.MethodKind == MethodKind.Constructor ? method.ContainingType : method.ReturnType;
        if (type.SpecialType == SpecialType.System_Void) return [$"{call};", "row.Returned();"];
        string shown = _shower.Fully(type, "result");
        if (method.RefKind == RefKind.None)
            return [$"var result = {Kept(stage, type, call)};", "row.Returned();", $"row.See(\"result\", {shown});"];
        shown = $"Unsafe.IsNullRef(in result) ? \"null ref\" : {shown}";
        return [$"ref readonly var result = ref {call};", "row.Returned();", $"row.See(\"result\", {shown});"];
    }

    IEnumerable<string> Changes(INamedTypeSymbol type, IMethodSymbol method, string receiver, string[] variables)
    {
        bool isTry = method.Name.StartsWith("Try") && method.ReturnType.SpecialType == SpecialType.System_Boolean;
        foreach (IParameterSymbol parameter in method.Parameters)
        {
            bool isWritten = parameter.RefKind is RefKind.Out or RefKind.Ref;
            if (!isWritten && !IsMutable(parameter.Type)) continue;
            // What a failed attempt leaves in its destination is unspecified.
            string guard = isTry && !isWritten ? "if (result) " : "";
            yield return $"{guard}row.See(\"{parameter.Name}\", {_shower.Briefly(parameter.Type, variables[parameter.Ordinal])});";
        }
        if (method is { MethodKind: MethodKind.PropertySet, AssociatedSymbol: IPropertySymbol { GetMethod: { } getter } }
            && _surface.Has(getter))
        {
            string read = Invocations.Accessed(getter, method.IsStatic ? _names.Of(type) : receiver, variables[..^1]);
            yield return $"row.See(\"read back\", {_shower.Briefly(getter.ReturnType, read)});";
        }
        bool mayChange = type.IsReferenceType ? type.SpecialType != SpecialType.System_String : !type.IsReadOnly || IsMutable(type);
        if (Invocations.HasReceiver(method) && method.MethodKind != MethodKind.PropertyGet && mayChange
            && !_sets.Matches("UnshownReceivers", Names.Place(type, method, "")))
        {
            yield return $"row.See(\"this\", {_shower.Fully(type, "self")});";
        }
    }

    bool IsMutable(ITypeSymbol type) => type is IArrayTypeSymbol || _sets.Matches("Mutable", type.Name);
}
