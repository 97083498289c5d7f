using System.Collections.Generic;
using System.Linq;
using Microsoft.CodeAnalysis;

/// The statements of one call: they make the operands that a row asks for, call, and see the result and whatever may
/// have changed.
sealed class CallWriter(
    INamedTypeSymbol type, IMethodSymbol method, Surface surface, SampleSets sets, Names names, Helpers helpers,
    Shower shower, Operands operands)
{
    static readonly string[] Stages = ["FileStage", "ConsoleStage"];

    readonly string _stage = Stages.FirstOrDefault(rule => sets.Matches(rule, Names.Place(type, method, "")));
    readonly string[] _arguments = [.. method.Parameters.Select(parameter => $"a{parameter.Ordinal}")];

    public List<string> Statements { get; } = [];

    /// For each operand, the number of its list of samples.
    public List<int> Samples { get; } = [];

    /// The call as reports show it.
    public string Expression { get; private set; }

    /// Returns the type of an operand that has no sample, or null.
    public ITypeSymbol Write()
    {
        if (_stage != null) Statements.Add($"using var stage = new {_stage}();");
        if (Invocations.HasReceiver(method) && !Declare(type, "self", "this")) return type.OriginalDefinition;
        var labels = new List<string>();
        foreach (IParameterSymbol parameter in method.Parameters)
        {
            string variable = _arguments[parameter.Ordinal];
            labels.Add(parameter.RefKind == RefKind.Out ? "_" : $"${Samples.Count}");
            if (parameter.RefKind == RefKind.Out) Statements.Add($"{names.Of(parameter.Type)} {variable};");
            else if (!Declare(parameter.Type, variable, parameter.Name)) return parameter.Type;
        }
        var invocations = new Invocations(names, helpers);
        Statements.Add("row.Begin();");
        Invoke(invocations.Of(method, Receiver("self"), _arguments));
        SeeArguments();
        SeeReceiver();
        if (_stage != null) See("stage", "stage.Seen()");
        Expression = invocations.Of(method, Receiver("($0)"), [.. labels]);
        return null;
    }

    string Receiver(string value) =>
        method.ContainingType.TypeKind == TypeKind.Interface && type.TypeKind != TypeKind.Interface
            ? $"(({names.Of(method.ContainingType)}){value})"
            : value;

    bool Declare(ITypeSymbol operand, string variable, string name)
    {
        if (operands.Find(operand, Names.Place(type, method, name), name != "this") is not var (maker, number))
            return false;
        Statements.Add($"var {variable} = {Kept(operand, $"{maker}(row[{Samples.Count}])")};");
        Samples.Add(number);
        return true;
    }

    string Kept(ITypeSymbol kept, string value) =>
        _stage != null && kept.IsReferenceType ? $"{_stage}.Opened({value})" : value;

    void See(string name, string text, string guard = "") => Statements.Add($"{guard}row.See(\"{name}\", {text});");

    void Invoke(string call)
    {
        ITypeSymbol result = method.MethodKind == MethodKind.Constructor ? method.ContainingType : method.ReturnType;
        bool isVoid = result.SpecialType == SpecialType.System_Void;
        bool isByReference = method.RefKind != RefKind.None;
        if (isVoid) Statements.Add($"{call};");
        else if (isByReference) Statements.Add($"ref readonly var result = ref {call};");
        else Statements.Add($"var result = {Kept(result, call)};");
        Statements.Add("row.Returned();");
        if (isVoid) return;
        string shown = shower.Fully(result, "result");
        See("result", isByReference ? $"Unsafe.IsNullRef(in result) ? \"null ref\" : {shown}" : shown);
    }

    void SeeArguments()
    {
        bool isTry = method.Name.StartsWith("Try") && method.ReturnType.SpecialType == SpecialType.System_Boolean;
        foreach (IParameterSymbol parameter in method.Parameters)
        {
            bool isWritten = parameter.RefKind is RefKind.Out or RefKind.Ref;
            if (!isWritten && !IsMutable(parameter.Type)) continue;
            // What a failed attempt leaves in its destination is unspecified.
            string guard = isTry && !isWritten ? "if (result) " : "";
            See(parameter.Name, shower.Briefly(parameter.Type, _arguments[parameter.Ordinal]), guard);
        }
    }

    void SeeReceiver()
    {
        IMethodSymbol getter = (method.AssociatedSymbol as IPropertySymbol)?.GetMethod;
        if (method.MethodKind == MethodKind.PropertySet && getter != null && surface.Has(getter))
        {
            string target = method.IsStatic ? names.Of(type) : Receiver("self");
            See("read back", shower.Briefly(getter.ReturnType, Invocations.Accessed(getter, target, _arguments[..^1])));
        }
        bool mayChange = type.IsReferenceType
            ? type.SpecialType != SpecialType.System_String
            : !type.IsReadOnly || IsMutable(type);
        if (!mayChange || !Invocations.HasReceiver(method) || method.MethodKind == MethodKind.PropertyGet) return;
        if (!sets.Matches("UnshownReceivers", Names.Place(type, method, ""))) See("this", shower.Fully(type, "self"));
    }

    bool IsMutable(ITypeSymbol value) => value is IArrayTypeSymbol || sets.Matches("Mutable", value.Name);
}
