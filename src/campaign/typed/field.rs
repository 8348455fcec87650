//! One field of one kind of record.

use std::marker::PhantomData;

use serde_json::Value;

use super::stored::{Scalar, Stored};
use crate::store::{
    record::Record,
    schema::{FieldSpec, Shape},
};

/// The field of a `K` that holds a `T`, such as `Roll::ACTOR`.
pub struct Field<K, T> {
    name: &'static str,
    /// In place of the usual shape of a `T`.
    shape: Option<Shape>,
    types: PhantomData<fn() -> (K, T)>,
}

impl<K, T> Field<K, T> {
    /// For the macros that declare records.
    pub const fn declared(name: &'static str, shape: Option<Shape>) -> Self {
        Self { name, shape, types: PhantomData }
    }

    /// For the macro that declares groups.
    pub const fn shared<Group>(self) -> Field<Group, T> {
        Field::declared(self.name, self.shape)
    }

    /// How files spell it.
    pub fn name(self) -> &'static str {
        self.name
    }
}

impl<K, T: Stored> Field<K, T> {
    pub fn read(self, record: &Record) -> T {
        T::read(record, self.name)
    }

    pub fn cells(self, value: T) -> Vec<(&'static str, Value)> {
        value.write(self.name)
    }

    /// Whether it is kept in the cell of this name, alone or with others.
    pub fn has_cell(self, name: &str) -> bool {
        T::shapes(self.name).iter().any(|(cell, _)| *cell == name)
    }

    pub fn specs(self, about: &'static str) -> Vec<FieldSpec> {
        let spec = |(name, usual)| FieldSpec { name, shape: self.shape.unwrap_or(usual), about };
        T::shapes(self.name).into_iter().map(spec).collect()
    }
}

impl<K, T: Scalar> Field<K, T> {
    pub fn shape(self) -> Shape {
        self.shape.unwrap_or(T::SHAPE)
    }

    /// Whether play moves it by changes that add up across devices.
    pub fn is_sum(self) -> bool {
        self.shape() == Shape::Sum
    }
}

impl<K, T> Clone for Field<K, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K, T> Copy for Field<K, T> {}
