"""Evals: does the desk still do what its policies say?"""
