using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;

/// Finds expressions of a type: those of the sample sets, or else what the library's own members can make of them.
sealed class Sampler(Surface surface, SampleSets sets, Names names, Shower shower, Helpers helpers)
{
    const int MostDepth = 4;
    const int MostMade = 5;
    const int MostEnumValues = 20;
    const int OrdinarySamples = 5;

    // Out of order and with repeats, for the sake of sorts and sets.
    static readonly int[] ItemOrder = [1, 0, 4, 0, 3, 2, 1, 4, 2, 3];

    readonly Dictionary<string, string[]> _made = [];
    int _depth;

    /// `place` is `Namespace.Type.Member:parameter`, where a receiver is `this`. No expression is null.
    public string[] Of(ITypeSymbol type, string place)
    {
        if (_depth >= MostDepth) return [];
        _depth++;
        string[] found = Declared(type, place) ?? Derived(type, place);
        _depth--;
        return found;
    }

    string[] Declared(ITypeSymbol type, string place)
    {
        var fitting = sets.All.Where(set => set.Places?.IsMatch(place) ?? true);
        foreach (SampleSet set in fitting.OrderBy(set => set.Places == null).ThenBy(set => set.Symbol.IsGenericMethod))
        {
            var arguments = new TypeArguments(sets.Compilation);
            if (arguments.Unify(set.Type, type)) return Expand(set, arguments);
        }
        return null;
    }

    string[] Derived(ITypeSymbol type, string place)
    {
        if (type is not INamedTypeSymbol named) return [];
        string name = names.Of(type);
        switch (Names.InMetadata(named))
        {
            case "System.Nullable`1":
                return [.. Of(named.TypeArguments[0], place).Select(value => $"({name})({value})"), $"default({name})"];
            case "System.ReadOnlySpan`1" when named.TypeArguments[0].SpecialType == SpecialType.System_Char:
                var texts = Of(sets.Compilation.GetSpecialType(SpecialType.System_String), place);
                return [.. texts.Select(text => $"({text}).AsSpan()")];
            case "System.Span`1" or "System.ReadOnlySpan`1" or "System.Memory`1" or "System.ReadOnlyMemory`1":
                var arrays = Of(sets.Compilation.CreateArrayTypeSymbol(named.TypeArguments[0]), place);
                return [.. arrays.Select(array => $"new {name}({array})")];
        }
        if (type.TypeKind == TypeKind.Enum) return EnumValues(named);
        if (type.TypeKind == TypeKind.Delegate) return Lambdas(named, place);
        if (sets.Matches("NeverMade", Names.InMetadata(named))) return [];
        if (_made.TryGetValue(name, out string[] known)) return known;
        _made[name] = [];
        string[] made = Made(named);
        if (_depth == 1) _made[name] = made;
        else _made.Remove(name);
        return made;
    }

    string[] Made(INamedTypeSymbol type)
    {
        List<string> made = [.. Constructed(type).Concat(Shared(type)).Take(MostMade)];
        if (made.Count == 0) made.AddRange(Subtypes(type).Take(2 * MostMade));
        if (made.Count == 0) made.AddRange(Produced(type).Take(MostMade));
        if (made.Count > 0 && Shower.IsEnumerator(type))
        {
            string name = names.Of(type);
            string move = helpers.Add(
                $"static {name} @({name} e, int n) {{ while (n-- > 0) e.MoveNext(); return e; }}");
            made.InsertRange(0, [$"{move}({made[0]}, 1)", $"{move}({made[0]}, 100)"]);
        }
        // What a default enumerator, awaiter or builder does is undefined.
        else if (type.IsValueType && (made.Count == 0 || !sets.Matches("NoDefault", type.Name)))
        {
            made.Add($"default({names.Of(type)})");
        }
        return [.. made];
    }

    string[] Expand(SampleSet set, TypeArguments arguments) =>
        [.. set.Expressions.Select(text => Expand(text, set, arguments)).Where(text => text != null)];

    /// Spells out the type parameters, `Item<T>(n)` and `Items<T>(n)`.
    string Expand(string expression, SampleSet set, TypeArguments arguments)
    {
        var types = set.Symbol.TypeParameters
            .ToDictionary(parameter => parameter.Name, parameter => arguments[parameter]);
        if (types.Count == 0) return expression;
        bool isWhole = true;
        string pattern = @"\b(?<call>Items?)<(?<type>T\w*)>\((?<number>\d+)\)|\b(?<type>T\w*)\b";
        string text = Regex.Replace(expression, pattern, match =>
        {
            if (!types.TryGetValue(match.Groups["type"].Value, out ITypeSymbol type)) return match.Value;
            if (!match.Groups["call"].Success) return names.Of(type);
            string[] items = [.. Of(type, ":item").Take(OrdinarySamples)];
            isWhole &= items.Length > 0;
            if (items.Length == 0) return "";
            int number = int.Parse(match.Groups["number"].Value);
            if (match.Groups["call"].Value == "Item") return $"({names.Of(type)})({items[number % items.Length]})";
            var chosen = Enumerable.Range(0, number).Select(i => items[ItemOrder[i % ItemOrder.Length] % items.Length]);
            return $"new {names.Of(type)}[] {{ {string.Join(", ", chosen)} }}";
        });
        return isWhole ? text : null;
    }

    string[] EnumValues(INamedTypeSymbol type)
    {
        string name = names.Of(type);
        var fields = type.GetMembers().OfType<IFieldSymbol>().Where(field => field.HasConstantValue);
        string[] values = [.. fields.Take(MostEnumValues).Select(field => $"{name}.{field.Name}")];
        bool isFlags = type.GetAttributes().Any(attribute => attribute.AttributeClass.Name == "FlagsAttribute");
        var pairs = isFlags ? values.Skip(1).Zip(values.Skip(2), (left, right) => $"{left} | {right}").Take(4) : [];
        return [.. values, .. pairs, $"unchecked(({name})(-1))", $"unchecked(({name})0x100063)"];
    }

    string[] Lambdas(INamedTypeSymbol type, string place)
    {
        IMethodSymbol invoke = type.DelegateInvokeMethod;
        if (invoke.RefKind != RefKind.None
            || invoke.Parameters.Any(parameter => parameter.RefKind != RefKind.None)) return [];
        string parameters = string.Join(", ", invoke.Parameters.Select(parameter => $"p{parameter.Ordinal}"));
        string head = $"({names.Of(type)})(({parameters})";
        var shown = invoke.Parameters.Select(parameter => shower.Briefly(parameter.Type, $"p{parameter.Ordinal}"));
        bool isSilent = sets.Matches("CallsBackLater", place);
        string arguments = invoke.Parameters.IsEmpty || isSilent ? "\"\"" : string.Join(" + \", \" + ", shown);
        if (invoke.ReturnsVoid) return [isSilent ? $"{head} => {{ }})" : $"{head} => Callbacks.Log({arguments}))"];

        string[] results = [.. Of(invoke.ReturnType, ":item").Take(OrdinarySamples)];
        if (results.Length == 0) return [];
        var arms = results.Select((result, i) => $"{(i == results.Length - 1 ? "_" : i)} => {result}");
        string choose = helpers.Add($"static {names.Of(invoke.ReturnType)} @(string arguments) => "
            + $"Callbacks.Choose(arguments, {results.Length}) switch {{ {string.Join(", ", arms)} }};");
        return [$"{head} => {choose}({arguments}))", $"{head} => {results[0]})", $"{head} => default)"];
    }

    IEnumerable<string> Constructed(INamedTypeSymbol type)
    {
        if (type.IsAbstract) return [];
        return type.InstanceConstructors
            .Where(method => !method.IsImplicitlyDeclared && surface.Has(method))
            .OrderByDescending(method => Math.Min(method.Parameters.Length, 2))
            .Select(Ordinarily)
            .Where(expression => expression != null);
    }

    IEnumerable<string> Shared(INamedTypeSymbol type) => type.GetMembers()
        .Where(member => member.IsStatic)
        .Where(member => TypeArguments.Same((member as IPropertySymbol)?.Type ?? (member as IFieldSymbol)?.Type, type))
        .Where(surface.Has)
        .Select(member => $"{names.Of(type)}.{member.Name}");

    IEnumerable<string> Subtypes(INamedTypeSymbol type)
    {
        foreach (SampleSet set in sets.All.Where(set => set.Places == null))
        {
            foreach (ITypeSymbol supertype in Supertypes(set.Type))
            {
                var arguments = new TypeArguments(sets.Compilation);
                if (!arguments.Unify(supertype, type)) continue;
                if (supertype.TypeKind == TypeKind.Interface && set.Type is INamedTypeSymbol named
                    && !surface.Implements(named, (INamedTypeSymbol)supertype)) continue;
                if (!arguments.Choose(set.Symbol.TypeParameters, sets.Candidates, 0, false)) continue;
                if (Expand(set, arguments) is [string first, ..])
                    yield return $"({names.Of(type)})({Typed(first, arguments.Apply(set.Type))})";
                break;
            }
        }
    }

    /// `new(...)` and lambdas take their type from where they stand.
    string Typed(string expression, ITypeSymbol type) =>
        expression.StartsWith("new(") || type.TypeKind == TypeKind.Delegate ? Cast(expression, type) : expression;

    string Cast(string expression, ITypeSymbol type) => $"({names.Of(type)})({expression})";

    static IEnumerable<ITypeSymbol> Supertypes(ITypeSymbol type) =>
        type.BaseType == null
            ? type.AllInterfaces
            : [.. type.AllInterfaces, type.BaseType, .. Supertypes(type.BaseType)];

    IEnumerable<string> Produced(INamedTypeSymbol type)
    {
        foreach (IMethodSymbol producer in surface.Producers(type))
        {
            var arguments = new TypeArguments(sets.Compilation);
            var parameters = TypeArguments.ParametersOf(producer.ContainingType).Concat(producer.TypeParameters);
            if (!arguments.Unify(producer.ReturnType, type)) continue;
            if (!arguments.Choose(parameters, sets.Candidates, 0, false)) continue;
            if (Ordinarily(arguments.Apply(producer)) is string expression) yield return expression;
        }
    }

    /// A call with the first sample for each operand.
    string Ordinarily(IMethodSymbol method)
    {
        if (method.Parameters.Any(parameter => parameter.RefKind != RefKind.None)) return null;
        INamedTypeSymbol owner = method.ContainingType;
        if (sets.Matches("NeverCalled", Names.Place(owner, method, ""))) return null;
        if (Invocations.WhyNot(method) != null) return null;
        var arguments = new List<string>();
        foreach (IParameterSymbol parameter in method.Parameters)
        {
            if (Of(parameter.Type, Names.Place(owner, method, parameter.Name)) is not [string first, ..]) return null;
            arguments.Add(Cast(first, parameter.Type));
        }
        string receiver = Invocations.HasReceiver(method) ? Of(owner, ":item").FirstOrDefault() : "";
        if (receiver == null) return null;
        return new Invocations(names, helpers).Of(method, $"({Cast(receiver, owner)})", [.. arguments]);
    }
}
