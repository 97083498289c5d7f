namespace System.Drawing;

public struct Size(int width, int height) : IEquatable<Size>
{
    public static readonly Size Empty;

    public Size(Point pt) : this(pt.X, pt.Y) { }

    public int Width { readonly get; set; } = width;
    public int Height { readonly get; set; } = height;
    public readonly bool IsEmpty => this == default;

    public static bool operator ==(Size sz1, Size sz2) => sz1.Width == sz2.Width && sz1.Height == sz2.Height;

    public static bool operator !=(Size sz1, Size sz2) => !(sz1 == sz2);

    public static Size operator +(Size sz1, Size sz2) => new Size(sz1.Width + sz2.Width, sz1.Height + sz2.Height);

    public static Size operator -(Size sz1, Size sz2) => new Size(sz1.Width - sz2.Width, sz1.Height - sz2.Height);

    public static Size operator *(Size left, int right) => new Size(left.Width * right, left.Height * right);

    public static Size operator *(int left, Size right) => right * left;

    public static explicit operator Point(Size size) => new Point(size.Width, size.Height);

    public readonly bool Equals(Size other) => this == other;

    public override readonly bool Equals(object obj) => obj is Size other && this == other;

    public override readonly int GetHashCode() => HashCode.Combine(Width, Height);

    public override readonly string ToString() => "{Width=" + Width + ", Height=" + Height + "}";
}
