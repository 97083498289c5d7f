using System;

namespace Minics;

/// <summary>The assembly that an exception comes from. .NET has many for what is here one class library.</summary>
internal static class Origins
{
    public const string Core = "System.Private.CoreLib";

    public static string AssemblyOf(object trace)
    {
        nint thrower = Execution.TraceOwner(trace, 0);
        if (thrower == 0)
            return null;
        if (Types.AssemblyName(thrower) != Core)
            return Types.AssemblyName(thrower);
        // LINQ and Regex check their arguments themselves, where the rest call on the exception's own type.
        bool isCheck = Types.IsAssignable(thrower, Intrinsics.HandleOf<Exception>());
        nint caller = isCheck ? Execution.TraceOwner(trace, 1) : 0;
        return caller != 0 && Home(caller) is "System.Linq" or "System.Text.RegularExpressions"
            ? Home(caller)
            : Home(thrower);
    }

    private static string Home(nint type)
    {
        while (Types.Enclosing(type) != 0)
            type = Types.Enclosing(type);
        return (Types.Namespace(type), Types.Name(type)) switch
        {
            ("System.Linq" or "Minics.Linq", _) => "System.Linq",
            ("System.Text.RegularExpressions" or "Minics.Regexes", _) => "System.Text.RegularExpressions",
            ("System.Collections.Immutable" or "System.Collections.Frozen", _) => "System.Collections.Immutable",
            ("System.Collections.Concurrent", not "ConcurrentQueue`1") => "System.Collections.Concurrent",
            ("System.Collections.Specialized", _) => "System.Collections.Specialized",
            ("System.Collections", "Queue" or "Stack" or "SortedList") => "System.Collections.NonGeneric",
            (
                "System.Collections.Generic",
                "Stack`1" or "LinkedList`1" or "PriorityQueue`2" or "OrderedDictionary`2"
                    or "SortedSet`1" or "SortedList`2" or "SortedDictionary`2") => "System.Collections",
            ("System.Numerics", "BigInteger" or "Complex") => "System.Runtime.Numerics",
            ("System", "Console") => "System.Console",
            ("System", "Uri") => "System.Private.Uri",
            _ => Core,
        };
    }
}
