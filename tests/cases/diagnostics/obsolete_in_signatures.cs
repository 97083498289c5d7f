[Obsolete] public class Old { public Old Next; public class Inner { public Old Outer; } }
[Obsolete("use another")] public interface IOld { }

public class Derived : Old, IOld
{
    public Old First, Second;
    public List<Old[]> Many { get; set; }
    public int this[IOld key] => 0;
    public event Action<Old> Changed { add { } remove { } }
    public Derived(Old from) { }
    public Old Make<T>(T seed) where T : IOld => null;

    [Obsolete] public Old Field;
    [Obsolete] public Old Property => null;
    [Obsolete] public Old Method(IOld from) => null;
    [Obsolete] public delegate Old Excused();
}

public delegate void Handler(Old sender);

public record Holder(Old Value);

public partial class Parts
{
    [Obsolete] public partial void Defined(Old value);
    public partial void Defined(Old value) { }
    public partial void Implemented(Old value);
    [Obsolete] public partial void Implemented(Old value) { }
}

static class Program
{
    static void Main() { }
}
