// Two patterns may name one element from different ends, or through a slice.
class Program
{
    static void Main() { }
    int A(int[][] a) => a switch { [[1], ..] => 0, [[1]] => 1, _ => 2 };
    int B(string[] a) => a switch { [.., { Length: 1 }] => 0, [{ Length: 1 }] => 1, _ => 2 };
    int C(object[] a) => a switch { [.., IComparable] => 0, [string] => 1, _ => 2 };
    int D(int[] a) => a switch { [_, .. [1, ..]] => 0, [_, 1] => 1, _ => 2 };
    int E(int[] a) => a switch { [.. [.., 1], _] => 0, [1, _] => 1, _ => 2 };
    int F(int[] a) => a switch { [_, .. [.. []]] => 0, [_] => 1, _ => 2 };
    int G(int[] a) => a switch { [] => 0, [_, .. { Length: >= 0 }] => 1 };
    int H(int[] a) => a switch { [.., 1] => 0, [1, ..] => 1, [1, _] => 2, _ => 3 };
    int I(int[] a) => a switch { [.., 1] => 0, [1, _] => 1, _ => 2 };
    int J(int[][] a) => a switch { [.., [.., 1]] => 0, [[1]] => 1, _ => 2 };
    int K(string s) => s switch { [.. var all] => 0, [] => 1 };
    int L((int, int)[] a) => a switch { [.., (1, _)] => 0, [(1, 2)] => 1, _ => 2 };
    bool M(int[] a) => a is [1] and [.., 2];
    bool N(int[] a) => a is [_, .. { Length: 2 }] and { Length: 2 };
    int O(bool[] a) => a switch { [] or [_, _, ..] => 0, [true] => 1, [.., false] => 2 };
    int P(int[] a) => a switch { [.. null] => 0, _ => 1 };
    void Q(int[] a) { switch (a) { case [.., > 0]: break; case [5]: break; } }
}
