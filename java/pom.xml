<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>roundblas</groupId>
  <artifactId>roundblas</artifactId>
  <version>0.2.0</version>
  <description>Rounding modes, interval products and verified solves, through JNA</description>
  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <!-- Plugins keep Maven's default versions, which Debian redirects to those that it has. -->
  <properties>
    <maven.compiler.source>11</maven.compiler.source>
    <maven.compiler.target>11</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <jna.version>5.13.0</jna.version>
    <junit.version>4.13.2</junit.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>net.java.dev.jna</groupId>
      <artifactId>jna</artifactId>
      <version>${jna.version}</version>
    </dependency>
    <dependency>
      <groupId>junit</groupId>
      <artifactId>junit</artifactId>
      <version>${junit.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>debian</id>
      <properties>
        <jna.version>debian</jna.version>
        <junit.version>4.x</junit.version>
      </properties>
    </profile>
  </profiles>
</project>
