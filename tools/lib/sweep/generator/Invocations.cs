using System.Collections.Generic;
using System.Linq;
using Microsoft.CodeAnalysis;

/// The C# that calls a given method, whether it is a constructor, an accessor or an operator.
sealed class Invocations(Names names, Helpers helpers)
{
    static readonly Dictionary<string, string> Operators = new()
    {
        ["Addition"] = "+", ["Subtraction"] = "-", ["Multiply"] = "*", ["Division"] = "/", ["Modulus"] = "%",
        ["BitwiseAnd"] = "&", ["BitwiseOr"] = "|", ["ExclusiveOr"] = "^", ["OnesComplement"] = "~",
        ["LeftShift"] = "<<", ["RightShift"] = ">>", ["UnsignedRightShift"] = ">>>",
        ["Equality"] = "==", ["Inequality"] = "!=", ["LogicalNot"] = "!",
        ["LessThan"] = "<", ["LessThanOrEqual"] = "<=", ["GreaterThan"] = ">", ["GreaterThanOrEqual"] = ">=",
        ["UnaryPlus"] = "+", ["UnaryNegation"] = "-", ["Increment"] = "++", ["Decrement"] = "--",
    };

    public static bool HasReceiver(IMethodSymbol method) =>
        !method.IsStatic && method.MethodKind != MethodKind.Constructor;

    /// Why no C# expression calls this method, or null.
    public static string WhyNot(IMethodSymbol method)
    {
        INamedTypeSymbol type = method.ContainingType;
        bool isOperator = method.MethodKind is MethodKind.UserDefinedOperator or MethodKind.Conversion;
        if (method.MethodKind == MethodKind.Constructor && type.IsAbstract) return "its class is abstract";
        if (type.TypeKind == TypeKind.Delegate && method.Name != "Invoke") return "the runtime implements it";
        if (method.IsInitOnly) return "only an initialiser calls it";
        bool isPrimitive = type.IsUnmanagedType
            && type.SpecialType is not (SpecialType.None or SpecialType.System_Decimal or SpecialType.System_DateTime);
        if (isOperator && isPrimitive) return "C# has its own operator";
        var priority = method.GetAttributes()
            .FirstOrDefault(attribute => attribute.AttributeClass.Name == "OverloadResolutionPriorityAttribute");
        return priority?.ConstructorArguments[0].Value is < 0 ? "C# prefers another overload" : null;
    }

    /// The arguments have the parameters' very types, so no other overload is better.
    public string Of(IMethodSymbol method, string receiver, string[] arguments)
    {
        if (method.IsStatic && (method.IsAbstract || method.IsVirtual)) return Constrained(method, arguments);
        return Direct(method, method.IsStatic ? names.Of(method.ContainingType) : receiver, arguments);
    }

    string Direct(IMethodSymbol method, string target, string[] arguments)
    {
        string[] passed = [.. arguments.Zip(method.Parameters, (text, parameter) => Names.Modifier(parameter) + text)];
        string context = method.Name.StartsWith("op_Checked") ? "checked" : "";
        switch (method.MethodKind)
        {
            case MethodKind.Constructor:
                return $"new {names.Of(method.ContainingType)}({string.Join(", ", passed)})";
            case MethodKind.PropertyGet:
                return Accessed(method, target, arguments);
            case MethodKind.PropertySet:
                return $"{Accessed(method, target, arguments[..^1])} = {arguments[^1]}";
            case MethodKind.EventAdd or MethodKind.EventRemove:
                string sign = method.MethodKind == MethodKind.EventAdd ? "+" : "-";
                return $"{target}.{method.AssociatedSymbol.Name} {sign}= {arguments[0]}";
            case MethodKind.Conversion:
                return $"{context}(({names.Of(method.ReturnType)}){arguments[0]})";
            case MethodKind.UserDefinedOperator:
                string symbol = Operators.GetValueOrDefault(method.Name.Replace("op_", "").Replace("Checked", ""));
                return arguments is [string left, string right]
                    ? $"{context}({left} {symbol} {right})"
                    : $"{context}({symbol}{arguments[0]})";
            default:
                return $"{target}.{method.Name}{names.Arguments(method.TypeArguments)}({string.Join(", ", passed)})";
        }
    }

    public static string Accessed(IMethodSymbol accessor, string target, string[] indices) =>
        indices.Length > 0 ? $"{target}[{string.Join(", ", indices)}]" : $"{target}.{accessor.AssociatedSymbol.Name}";

    /// A static member of an interface is called through a type parameter, which is the interface's first.
    string Constrained(IMethodSymbol method, string[] arguments)
    {
        IMethodSymbol open = method.OriginalDefinition;
        ITypeParameterSymbol[] parameters = [.. open.ContainingType.TypeParameters, .. open.TypeParameters];
        var declared = open.Parameters.Select(p => $"{Names.Modifier(p)}{names.Of(p.Type)} p{p.Ordinal}");
        var bounds = parameters.Where(parameter => !parameter.ConstraintTypes.IsEmpty)
            .Select(parameter =>
                $"where {parameter.Name} : {string.Join(", ", parameter.ConstraintTypes.Select(names.Of))}");
        string body =
            Direct(open, parameters[0].Name, [.. open.Parameters.Select(parameter => $"p{parameter.Ordinal}")]);
        string helper = helpers.Add($"static {names.Of(open.ReturnType)} @{names.Arguments(parameters)}"
            + $"({string.Join(", ", declared)}) {string.Join(" ", bounds)} => {body};");
        string types = names.Arguments([.. method.ContainingType.TypeArguments, .. method.TypeArguments]);
        var passed = arguments.Zip(method.Parameters, (text, parameter) => Names.Modifier(parameter) + text);
        return $"{helper}{types}({string.Join(", ", passed)})";
    }
}
