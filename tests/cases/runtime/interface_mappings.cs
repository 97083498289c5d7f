// Generated hierarchies that mix variance, default bodies, hiding and re-implementation.
static class Pr { static void P(string n, object o, params Func<object,string>[] fs) { Console.Write(n); foreach (var f in fs) { try { Console.Write(" "+(f(o) ?? "-")); } catch (Exception e) { Console.Write(" "+e.GetType().Name); } } Console.WriteLine(); }
static void Main() {
P("N0.C0", new N0.C0(), o => (o as N0.I<string>)?.M(), o => (o as N0.I<Exception>)?.M(), o => (o as N0.I<Version>)?.M(), o => (o as N0.I<object>)?.M());
P("N0.C2", new N0.C2(), o => (o as N0.I<string>)?.M(), o => (o as N0.I<Exception>)?.M(), o => (o as N0.I<Version>)?.M(), o => (o as N0.I<object>)?.M());
P("N1.C0", new N1.C0(), o => (o as N1.I<string>)?.M(), o => (o as N1.I<Exception>)?.M(), o => (o as N1.I<Version>)?.M(), o => (o as N1.I<object>)?.M());
P("N1.C1", new N1.C1(), o => (o as N1.I<string>)?.M(), o => (o as N1.I<Exception>)?.M(), o => (o as N1.I<Version>)?.M(), o => (o as N1.I<object>)?.M());
P("N2.C2", new N2.C2(), o => (o as N2.I<string>)?.M(), o => (o as N2.I<Exception>)?.M(), o => (o as N2.I<Version>)?.M(), o => (o as N2.I<object>)?.M());
P("N3.C0", new N3.C0(), o => (o as N3.I<string>)?.M(), o => (o as N3.I<Exception>)?.M(), o => (o as N3.I<Version>)?.M(), o => (o as N3.I<object>)?.M());
P("N3.C1", new N3.C1(), o => (o as N3.I<string>)?.M(), o => (o as N3.I<Exception>)?.M(), o => (o as N3.I<Version>)?.M(), o => (o as N3.I<object>)?.M());
P("N3.C3", new N3.C3(), o => (o as N3.I<string>)?.M(), o => (o as N3.I<Exception>)?.M(), o => (o as N3.I<Version>)?.M(), o => (o as N3.I<object>)?.M());
P("N4.C0", new N4.C0(), o => (o as N4.I<string>)?.M(), o => (o as N4.I<Exception>)?.M(), o => (o as N4.I<Version>)?.M(), o => (o as N4.I<object>)?.M());
P("N4.C1", new N4.C1(), o => (o as N4.I<string>)?.M(), o => (o as N4.I<Exception>)?.M(), o => (o as N4.I<Version>)?.M(), o => (o as N4.I<object>)?.M());
P("N4.C2", new N4.C2(), o => (o as N4.I<string>)?.M(), o => (o as N4.I<Exception>)?.M(), o => (o as N4.I<Version>)?.M(), o => (o as N4.I<object>)?.M());
P("N5.C0", new N5.C0(), o => (o as N5.I<string>)?.M(), o => (o as N5.I<Exception>)?.M(), o => (o as N5.I<Version>)?.M(), o => (o as N5.I<object>)?.M());
P("N5.C1", new N5.C1(), o => (o as N5.I<string>)?.M(), o => (o as N5.I<Exception>)?.M(), o => (o as N5.I<Version>)?.M(), o => (o as N5.I<object>)?.M());
P("N6.C0", new N6.C0(), o => (o as N6.I<string>)?.M(), o => (o as N6.I<Exception>)?.M(), o => (o as N6.I<Version>)?.M(), o => (o as N6.I<object>)?.M());
P("N6.C3", new N6.C3(), o => (o as N6.I<string>)?.M(), o => (o as N6.I<Exception>)?.M(), o => (o as N6.I<Version>)?.M(), o => (o as N6.I<object>)?.M());
P("N7.C0", new N7.C0(), o => (o as N7.I<string>)?.M(), o => (o as N7.I<Exception>)?.M(), o => (o as N7.I<Version>)?.M(), o => (o as N7.I<object>)?.M());
P("N7.C2", new N7.C2(), o => (o as N7.I<string>)?.M(), o => (o as N7.I<Exception>)?.M(), o => (o as N7.I<Version>)?.M(), o => (o as N7.I<object>)?.M());
P("N8.C0", new N8.C0(), o => (o as N8.I<string>)?.M(), o => (o as N8.I<Exception>)?.M(), o => (o as N8.I<Version>)?.M(), o => (o as N8.I<object>)?.M());
P("N8.C3", new N8.C3(), o => (o as N8.I<string>)?.M(), o => (o as N8.I<Exception>)?.M(), o => (o as N8.I<Version>)?.M(), o => (o as N8.I<object>)?.M());
P("N9.C0", new N9.C0(), o => (o as N9.I<string>)?.M(), o => (o as N9.I<Exception>)?.M(), o => (o as N9.I<Version>)?.M(), o => (o as N9.I<object>)?.M());
P("N9.C1", new N9.C1(), o => (o as N9.I<string>)?.M(), o => (o as N9.I<Exception>)?.M(), o => (o as N9.I<Version>)?.M(), o => (o as N9.I<object>)?.M());
P("N10.C0", new N10.C0(), o => (o as N10.I<string>)?.M(), o => (o as N10.I<Exception>)?.M(), o => (o as N10.I<Version>)?.M(), o => (o as N10.I<object>)?.M());
P("N10.C1", new N10.C1(), o => (o as N10.I<string>)?.M(), o => (o as N10.I<Exception>)?.M(), o => (o as N10.I<Version>)?.M(), o => (o as N10.I<object>)?.M());
P("N11.C0", new N11.C0(), o => (o as N11.I<string>)?.M(), o => (o as N11.I<Exception>)?.M(), o => (o as N11.I<Version>)?.M(), o => (o as N11.I<object>)?.M());
P("N11.C2", new N11.C2(), o => (o as N11.I<string>)?.M(), o => (o as N11.I<Exception>)?.M(), o => (o as N11.I<Version>)?.M(), o => (o as N11.I<object>)?.M());
P("N11.C3", new N11.C3(), o => (o as N11.I<string>)?.M(), o => (o as N11.I<Exception>)?.M(), o => (o as N11.I<Version>)?.M(), o => (o as N11.I<object>)?.M());
}}
namespace N0 {
public interface I<out T> { string M() => "I"+typeof(T).Name; }
public class C0 : I<string>, I<Exception> { string I<Exception>.M() => "e0Exception"; }
public abstract class C1 : C0, I<string> { string I<string>.M() => "e1string"; }
public class C2 : C1, I<Version> {  }
}
namespace N1 {
public interface I<out T> { string M(); }
public interface J0 : I<string> {  }
public class C0 : I<Exception> { string I<Exception>.M() => "e0Exception"; }
public class C1 : C0, I<Exception>, I<string>, I<Version> { string I<string>.M() => "e1string"; string I<Version>.M() => "e1Version"; }
}
namespace N2 {
public interface I<out T> { string M() => "I"+typeof(T).Name; }
public interface J0 : I<object> {  }
public interface J1 : I<object> { string I<object>.M() => "J1"; }
public abstract class C0 {  }
public abstract class C1 : C0, J0, I<Version> { string I<object>.M() => "e1object"; }
public class C2 : C1, I<Exception>, I<Version> { public new virtual string M() => "v2"; string I<Version>.M() => "e2Version"; }
}
namespace N3 {
public interface I<out T> { string M(); }
public interface J0 : I<Version> { string I<Version>.M() => "J0"; }
public interface J1 : I<Version> {  }
public class C0 {  }
public class C1 : C0 {  }
public abstract class C2 : C1, J0, I<Version>, J1 { string I<Version>.M() => "e2Version"; }
public class C3 : C2, I<Version>, I<Exception> { string I<Exception>.M() => "e3Exception"; }
}
namespace N4 {
public interface I<out T> { string M() => "I"+typeof(T).Name; }
public interface J0 : I<Exception> { string I<Exception>.M() => "J0"; }
public interface J1 : I<object> { string I<object>.M() => "J1"; }
public class C0 {  }
public class C1 : C0, I<Version>, I<object> { string I<Version>.M() => "e1Version"; string I<object>.M() => "e1object"; }
public class C2 : C1, I<string> {  }
}
namespace N5 {
public interface I<out T> { string M() => "I"+typeof(T).Name; }
public class C0 : I<Exception>, I<string> {  }
public class C1 : C0 {  }
}
namespace N6 {
public interface I<out T> { string M(); }
public interface J0 : I<object> { string I<object>.M() => "J0"; }
public interface J1 : I<object> {  }
public class C0 {  }
public abstract class C1 : C0 { public new virtual string M() => "v1"; }
public abstract class C2 : C1, J0 { public new virtual string M() => "v2"; }
public class C3 : C2, I<Version> {  }
}
namespace N7 {
public interface I<out T> { string M() => "I"+typeof(T).Name; }
public class C0 : I<Exception> { public new virtual string M() => "v0"; string I<Exception>.M() => "e0Exception"; }
public abstract class C1 : C0, I<Exception>, I<Version>, I<string> { public new string M() => "p1"; }
public class C2 : C1, I<Exception>, I<string> { string I<Exception>.M() => "e2Exception"; }
}
namespace N8 {
public interface I<out T> { string M() => "I"+typeof(T).Name; }
public class C0 : I<string>, I<Version> {  }
public abstract class C1 : C0, I<Version> { public new virtual string M() => "v1"; string I<Version>.M() => "e1Version"; }
public abstract class C2 : C1, I<Version>, I<Exception>, I<object> { string I<Exception>.M() => "e2Exception"; string I<object>.M() => "e2object"; }
public class C3 : C2, I<object> {  }
}
namespace N9 {
public interface I<out T> { string M(); }
public interface J0 : I<Version> {  }
public class C0 : I<Exception> { string I<Exception>.M() => "e0Exception"; }
public class C1 : C0, I<string> { string I<string>.M() => "e1string"; }
}
namespace N10 {
public interface I<out T> { string M() => "I"+typeof(T).Name; }
public interface J0 : I<string> {  }
public class C0 : I<object>, I<Exception> {  }
public class C1 : C0, I<Exception> { public new virtual string M() => "v1"; }
}
namespace N11 {
public interface I<out T> { string M(); }
public class C0 {  }
public abstract class C1 : C0, I<Exception> { string I<Exception>.M() => "e1Exception"; }
public class C2 : C1 {  }
public class C3 : C2, I<Version>, I<Exception> { string I<Version>.M() => "e3Version"; string I<Exception>.M() => "e3Exception"; }
}
