//! The macros that declare kinds of record, groups of kinds, and a game's fields on a shared kind.
//!
//! A field `actor: Id<Character>` gives the getter `roll.actor()` and the constant `Roll::ACTOR`. After its type may
//! come `= "name"`, if files spell it otherwise, and `as Prose` or `as Tie`, if it is not of its type's usual shape.

/// Declares a kind: its key in files, its label and plural, what owns it, its category, and its fields.
macro_rules! record {
    (
        $(#[doc = $doc:literal])+
        $name:ident = $key:literal ($label:literal, $plural:literal) $(in $owner:ident)? $(as $category:ident)? {
            $($fields:tt)*
        }
    ) => {
        $crate::campaign::typed::declare::record_type!($(#[doc = $doc])+ $name, |kind| kind.key == $key);
        $crate::campaign::typed::declare::accessors!((pub) $name { $($fields)* });
        $($crate::campaign::typed::declare::accessors!((pub) $name {
            /// What it belongs to.
            owner: $crate::campaign::typed::id::Id<$owner> as Tie,
        });)?

        impl $crate::campaign::typed::kind::Kind for $name {
            type Owner = $crate::campaign::typed::declare::either!($($owner)?, ());
            const SPEC: &'static $crate::store::schema::KindSpec = &$crate::store::schema::KindSpec {
                key: $key,
                label: $label,
                plural: $plural,
                category: $crate::campaign::typed::declare::either!(
                    $(($crate::store::schema::Category::$category))?, ($crate::store::schema::Category::Other)
                ),
                about: concat!($($doc),+),
            };
        }

        impl $name {
            pub const DECLARATION: $crate::campaign::typed::kind::Declaration = $crate::campaign::typed::declare::declaration!(
                Some(<$name as $crate::campaign::typed::kind::Kind>::SPEC), $name { $($fields)* }
            );
        }
    };
}

/// Declares a type for a record that is one of several kinds, with any fields that all of them have.
macro_rules! group {
    ($(#[doc = $doc:literal])+ $name:ident = $($member:ident)|+ $({ $($field:ident: $type:ty),+ $(,)? })?) => {
        $crate::campaign::typed::declare::record_type!($(#[doc = $doc])+ $name, |kind| {
            $(<$member as $crate::campaign::typed::kind::RecordType>::admits(kind))||+
        });
        $(
            $crate::campaign::typed::declare::widens!($member, $name);

            impl From<$member> for $name {
                fn from(member: $member) -> Self {
                    Self(member.into())
                }
            }
        )+
        $crate::campaign::typed::declare::group!(@fields $name [$($member)+] $($($field: $type),+)?);
    };
    (@fields $name:ident $members:tt $($field:ident: $type:ty),*) => {
        $($crate::campaign::typed::declare::group!(@field $name $members $field: $type);)*
    };
    (@field $name:ident [$($member:ident)+] $field:ident: $type:ty) => {
        pastey::paste! {
            #[allow(dead_code, reason = "a field may be only read, or only written")]
            impl $name {
                // Naming each member's field makes the compiler check that all have it, with this type.
                pub const [<$field:upper>]: $crate::campaign::typed::field::Field<Self, $type> =
                    [$($member::[<$field:upper>].shared()),+][0];

                pub fn $field(&self) -> $type {
                    Self::[<$field:upper>].of(self)
                }
            }
        }
        $crate::campaign::typed::declare::named!($name $field);
    };
}

/// Gives a shared kind or group fields that only one game can see. The constant is for that game's list of records.
macro_rules! fields {
    ($(#[doc = $doc:literal])* $constant:ident for $name:ident { $($fields:tt)+ }) => {
        $crate::campaign::typed::declare::accessors!((pub(super)) $name { $($fields)+ });

        $(#[doc = $doc])*
        const $constant: $crate::campaign::typed::kind::Declaration =
            $crate::campaign::typed::declare::declaration!(None, $name { $($fields)+ });
    };
}

macro_rules! record_type {
    ($(#[doc = $doc:literal])+ $name:ident, |$kind:ident| $admits:expr) => {
        $(#[doc = $doc])+
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name($crate::campaign::typed::kind::Any);

        #[allow(dead_code, reason = "not every kind needs both")]
        impl $name {
            pub fn id(&self) -> $crate::campaign::typed::id::Id<Self> {
                self.0.id().cast()
            }

            /// A field of this kind, or of a group that it is in.
            pub fn get<K, T>(&self, field: $crate::campaign::typed::field::Field<K, T>) -> T
            where
                $crate::campaign::typed::id::Id<Self>: Into<$crate::campaign::typed::id::Id<K>>,
                T: $crate::campaign::typed::stored::Stored,
            {
                field.read(self.0.untyped())
            }
        }

        impl $crate::campaign::typed::kind::RecordType for $name {
            fn admits($kind: &$crate::store::schema::KindSpec) -> bool {
                $admits
            }

            fn narrow(record: $crate::campaign::typed::kind::Any) -> Option<Self> {
                record.is::<Self>().then_some(Self(record))
            }
        }

        impl std::ops::Deref for $name {
            type Target = $crate::campaign::typed::kind::Any;

            fn deref(&self) -> &Self::Target {
                &self.0
            }
        }

        impl std::borrow::Borrow<$crate::campaign::typed::kind::Any> for $name {
            fn borrow(&self) -> &$crate::campaign::typed::kind::Any {
                &self.0
            }
        }

        impl From<$name> for $crate::campaign::typed::kind::Any {
            fn from(record: $name) -> Self {
                record.0
            }
        }

        $crate::campaign::typed::declare::widens!($name, $crate::campaign::typed::kind::Any);
    };
}

/// Lets the id of a kind stand for, and be compared with, the id of a group that it is in.
macro_rules! widens {
    ($narrow:ty, $wide:ty) => {
        const _: () = {
            use $crate::campaign::typed::id::Id;

            impl From<Id<$narrow>> for Id<$wide> {
                fn from(id: Id<$narrow>) -> Self {
                    id.cast()
                }
            }

            impl From<Id<$narrow>> for Option<Id<$wide>> {
                fn from(id: Id<$narrow>) -> Self {
                    Some(id.cast())
                }
            }

            impl PartialEq<Id<$narrow>> for Id<$wide> {
                fn eq(&self, other: &Id<$narrow>) -> bool {
                    self.raw() == other.raw()
                }
            }

            impl PartialEq<Id<$wide>> for Id<$narrow> {
                fn eq(&self, other: &Id<$wide>) -> bool {
                    self.raw() == other.raw()
                }
            }
        };
    };
}

macro_rules! accessors {
    (($vis:vis) $name:ident {
        $($(#[doc = $doc:literal])+ $field:ident: $type:ty $(= $spelling:literal)? $(as $shape:ident)?,)*
    }) => {
        pastey::paste! {
            #[allow(dead_code, reason = "a field may be only read, or only written")]
            impl $name {
                $(
                    $(#[doc = $doc])+
                    $vis const [<$field:upper>]: $crate::campaign::typed::field::Field<Self, $type> =
                        $crate::campaign::typed::field::Field::declared(
                            $crate::campaign::typed::declare::either!($($spelling)?, (stringify!($field))),
                            $crate::campaign::typed::declare::either!($((Some($crate::store::schema::Shape::$shape)))?, None),
                        );

                    $(#[doc = $doc])+
                    $vis fn $field(&self) -> $type {
                        Self::[<$field:upper>].of(self)
                    }
                )*
            }
        }
        $($crate::campaign::typed::declare::named!($name $field);)*
    };
}

macro_rules! declaration {
    ($new_kind:expr, $name:ident {
        $($(#[doc = $doc:literal])+ $field:ident: $type:ty $(= $spelling:literal)? $(as $shape:ident)?,)*
    }) => {
        $crate::campaign::typed::kind::Declaration {
            new_kind: $new_kind,
            applies_to: <$name as $crate::campaign::typed::kind::RecordType>::admits,
            fields: || pastey::paste!([$($name::[<$field:upper>].specs(concat!($($doc),+))),*]).concat(),
        }
    };
}

macro_rules! named {
    ($name:ident name) => {
        impl $crate::campaign::typed::kind::Named for $name {
            const NAME_FIELD: $crate::campaign::typed::field::Field<Self, String> = Self::NAME;
        }
    };
    ($name:ident $other:ident) => {};
}

/// The first of two, or the second if the first is left out.
macro_rules! either {
    (, $default:tt) => {
        $default
    };
    ($given:tt, $default:tt) => {
        $given
    };
}

pub(crate) use {accessors, declaration, either, fields, group, named, record, record_type, widens};
