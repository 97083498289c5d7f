// `nameof` on unbound types, and on parameters inside attributes.
using static System.Console;

WriteLine(nameof(List<>) + nameof(Dictionary<, >.Count) + nameof(List<>.Enumerator.Current) + C.N + nameof(C.S.Length));
class C
{
    public string S;
    public static string N => nameof(S.Length);

    [A(nameof(x))]
    void M<T>([A(nameof(T))] int x)
    {
        [A(nameof(y))]
        void L(int y)
        {
        }

        var f =
        [A(nameof(z))]
        (int z) => 1;
    }

    [A(nameof(value))]
    int this[[A(nameof(i))] int i]
    {
        [A(nameof(value))]
        set
        {
        }
    }

    const int value = 1;
    [A(nameof(q))]
    delegate void D(int q);
}

class A(string s) : Attribute;
